"""Dealt puzzles as Arrow tables, in the layouts that trainers read."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict

from make24 import _native
from make24._columns import RULES_COLUMN, rules_cell
from make24._dealing import Columns, settled
from make24._errors import InputError
from make24._extras import need
from make24._options import DealOptions, DrawOptions

Prompt: TypeAlias = bool | str | Callable[[Sequence[int], int], str]


class LayoutOptions(TypedDict, total=False):
    layout: str
    prompt: Prompt
    chat: bool
    trace: bool


class DatasetOptions(DealOptions, LayoutOptions, total=False): ...


class SplitsOptions(DrawOptions, LayoutOptions, total=False): ...


class Layout:
    """A deal and the shape of its rows. It can be pickled, and deals the same wherever it is sent."""

    def __init__(
        self,
        *,
        layout: str = "nums",
        prompt: Prompt = False,
        chat: bool = False,
        trace: bool = False,
        seed: int | None = 0,
        **options: Any,
    ) -> None:
        if layout not in ("nums", "verl"):
            raise InputError(f"layout must be 'nums' or 'verl', not {layout!r}")
        if not (isinstance(prompt, bool | str | None) or callable(prompt)):
            raise TypeError(f"prompt must be a bool, a string or a function, not a {type(prompt).__name__}")
        if isinstance(prompt, str) and "{nums}" not in prompt:
            raise InputError("a prompt must have {nums} in it")
        self._options = settled({**options, "seed": seed})
        self._is_verl, self._has_trace = layout == "verl", trace
        self._is_chat = chat or self._is_verl
        dealer = self.dealer()
        self._is_rated, self.split, self._choice = dealer.is_rated, dealer.split, dealer.choice
        if isinstance(prompt, str) and "{target}" not in prompt and dealer.target_count > 1:
            raise InputError("a prompt must have {target} in it, unless there is only one target")
        self._rules = rules_cell(options)
        is_default = prompt is True or (not prompt and self._is_chat)
        self._prompt = dealer.prompt if is_default else prompt

    def dealer(self, **overrides: object) -> _native.Dealer:
        return _native.Dealer({**self._options, **overrides}, self._has_trace)

    def _ask(self, cards: Sequence[int], target: int) -> str:
        if callable(self._prompt):
            text: object = self._prompt(list(cards), target)
            if not isinstance(text, str):
                raise TypeError(f"the prompt function must return a string, not a {type(text).__name__}")
            return text
        # `str.format` would trip over the braces of a \boxed{}.
        return (
            str(self._prompt)
            .replace("{nums}", str(list(cards)))
            .replace("{target}", self._choice or str(target))
        )

    def table(self, columns: Columns | None = None) -> Any:
        """The `pyarrow.Table` of a batch of puzzles, or else an empty one with the same schema."""
        arrow = need("pyarrow")
        columns = columns or defaultdict(list)
        count = len(columns["cards"])
        if not all(type(target) is int and -(2**63) <= target < 2**63 for target in set(columns["target"])):
            raise InputError("a dataset's targets must be integers of at most 64 bits")

        def typed(name: str, kind: object) -> Any:
            return arrow.array(columns[name], kind)

        def same(text: str | None) -> Any:
            return arrow.repeat(arrow.scalar(text, arrow.string()), count)

        def struct(fields: Mapping[str, Any]) -> Any:
            return arrow.StructArray.from_arrays(list(fields.values()), list(fields))

        cards, target = typed("cards", arrow.list_(arrow.int64())), typed("target", arrow.int64())
        rules = {RULES_COLUMN: same(self._rules)} if self._rules else {}
        if self._choice:
            rules["target_choices"] = typed("target_choices", arrow.list_(arrow.int64()))
        notes = {"solution": typed("solution", arrow.string())}
        if self._is_rated:
            notes |= {"score": typed("score", arrow.float64()), "level": typed("level", arrow.int64())}
        if self._has_trace:
            notes["trace"] = typed("trace", arrow.string())
        asked = {}
        if self._prompt:
            prompts = arrow.array(map(self._ask, columns["cards"], columns["target"]), arrow.string())
            if self._is_chat:
                messages = struct({"role": same("user"), "content": prompts})
                prompts = arrow.ListArray.from_arrays(arrow.array(range(count + 1), arrow.int32()), messages)
            asked["prompt"] = prompts
        if not self._is_verl:
            return arrow.table({**asked, "nums": cards, "target": target, **notes, **rules})
        truth = struct({"numbers": cards, "target": target, **rules})
        origin = {"split": same(self.split or "all"), "index": typed("index", arrow.int64())}
        return arrow.table(
            {
                "data_source": same("make24"),
                **asked,
                "ability": same("math"),
                "reward_model": struct({"style": same("rule"), "ground_truth": truth}),
                "extra_info": struct({**origin, **notes}),
            }
        )

"""Dealt puzzles as Arrow tables, in the layouts that trainers read."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict

from make24 import _native
from make24._dealing import Columns, settled
from make24._extras import need
from make24._rows import CLASSIC_RULES, RULES_COLUMN
from make24._types import DealOptions, DrawOptions, Options
from make24.errors import InputError

Prompt: TypeAlias = bool | str | Callable[[Sequence[int], int], str]

_STEPS = {
    "integers": " Every step must give an integer.",
    "non-negative": " Every step must give an integer that is not negative.",
    "positive": " Every step must give a positive integer.",
}


class LayoutOptions(TypedDict, total=False):
    layout: str
    prompt: Prompt
    chat: bool
    traces: bool


class DatasetOptions(DealOptions, LayoutOptions, total=False): ...


class SplitsOptions(DrawOptions, LayoutOptions, total=False): ...


def _template(rules: Mapping[str, Any], may_be_unsolvable: bool) -> str:
    return (
        "Using the numbers {nums}, write an expression that equals {target}. "
        f"Use each number {'exactly' if rules['use'] == 'all' else 'at most'} once"
        f"{' and in the order given' if rules['keep_order'] else ''}, "
        f"with only brackets and {' '.join(rules['ops'])}.{_STEPS.get(rules['intermediates'], '')} "
        "Put the expression between <answer> and </answer>."
        f"{' If there is none, answer: no solution.' if may_be_unsolvable else ''}"
    )


class Layout:
    """A deal and the shape of its rows. It can be pickled, and deals the same wherever it is sent."""

    def __init__(
        self,
        *,
        layout: str = "nums",
        prompt: Prompt = False,
        chat: bool = False,
        traces: bool = False,
        seed: int | None = 0,
        **options: Any,
    ) -> None:
        if layout not in ("nums", "verl"):
            raise InputError(f"layout must be 'nums' or 'verl', not {layout!r}")
        if isinstance(prompt, str) and "{nums}" not in prompt:
            raise InputError("a prompt must have {nums} in it, and {target} unless that is always the same")
        self._options = settled({**options, "seed": seed})
        self._is_verl, self._traces = layout == "verl", traces
        self._is_chat = chat or self._is_verl
        self._is_rated = self.dealer().is_rated
        rules = _native.read_rules({name: options[name] for name in options.keys() & Options.__annotations__})
        changed = {name: value for name, value in rules.items() if value != CLASSIC_RULES[name]}
        self._rules = json.dumps(changed) if changed else None
        is_default = prompt is True or (not prompt and self._is_chat)
        self._prompt = _template(rules, bool(options.get("unsolvable"))) if is_default else prompt

    def dealer(self, **overrides: object) -> _native.Dealer:
        return _native.Dealer({**self._options, **overrides}, self._traces)

    def _ask(self, cards: Sequence[int], target: int) -> str:
        if callable(self._prompt):
            return self._prompt(list(cards), target)
        # `str.format` would trip over the braces of a \boxed{}.
        return str(self._prompt).replace("{nums}", str(list(cards))).replace("{target}", str(target))

    def table(self, columns: Columns | None = None) -> Any:
        """The `pyarrow.Table` of a batch of puzzles, or else an empty one with the same schema."""
        arrow = need("pyarrow")
        columns = columns or self.dealer().window(0, 0)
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
        notes = {"solution": typed("solution", arrow.string())}
        if self._is_rated:
            notes |= {"score": typed("score", arrow.float64()), "level": typed("level", arrow.int64())}
        if self._traces:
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
        origin = {"split": same(self._options.get("split") or "all"), "index": typed("index", arrow.int64())}
        return arrow.table(
            {
                "data_source": same("make24"),
                **asked,
                "ability": same("math"),
                "reward_model": struct({"style": same("rule"), "ground_truth": truth}),
                "extra_info": struct({**origin, **notes}),
            }
        )

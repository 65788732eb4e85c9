"""Dealt puzzles as Arrow tables, in the layouts that trainers read."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from make24 import _native
from make24._columns import RULES_COLUMN, rules_cell
from make24._dealing import Columns, settled
from make24._errors import InputError, expect
from make24._extras import need
from make24._options import DealOptions, DrawOptions, RowOptions, SelectionOptions
from make24._prompts import Framing, Prompt, ask, check_prompt
from make24._stages import Mix, Stages, staged

TOOL_NAMES = ("combine", "undo", "submit")


class LayoutOptions(SelectionOptions, RowOptions, total=False):
    layout: str
    prompt: Prompt
    chat: bool
    system: str | None
    prefill: str | None
    data_source: str | None
    tools: bool
    trace: bool | str
    mix: Mix | None
    stages: Stages | None


class DatasetOptions(DealOptions, LayoutOptions, total=False): ...


class SplitsOptions(DrawOptions, LayoutOptions, total=False): ...


def _trace_kind(trace: object) -> object:
    if trace not in (True, False, None, "dfs", "bfs"):
        raise InputError(f"trace must be True, False, 'dfs' or 'bfs', not {trace!r}")
    return trace if isinstance(trace, str) else "path" if trace else None


def _struct(fields: Mapping[str, Any]) -> Any:
    return need("pyarrow").StructArray.from_arrays(list(fields.values()), list(fields))


def _same(value: object, kind: str, count: int) -> Any:
    arrow = need("pyarrow")
    return arrow.repeat(arrow.scalar(value, kind), count)


class Layout:
    """A deal and the shape of its rows. It can be pickled, and deals the same wherever it is sent."""

    def __init__(
        self,
        *,
        layout: str = "nums",
        prompt: Prompt = False,
        chat: bool = False,
        system: str | None = None,
        prefill: str | None = None,
        data_source: str | None = None,
        tools: bool = False,
        trace: bool | str = False,
        stages: Stages | None = None,
        seed: int | None = 0,
        **options: Any,
    ) -> None:
        if layout not in ("nums", "verl", "sft"):
            raise InputError(f"layout must be 'nums', 'verl' or 'sft', not {layout!r}")
        if tools and layout != "verl":
            raise InputError("tools is for the layout 'verl'; TRL's environment takes the rows as they are")
        expect(str | None, system=system, prefill=prefill, data_source=data_source)
        expect(bool, chat=chat, tools=tools)
        if misplaced := options.keys() & {"completion", "share"}:
            raise TypeError(f"unexpected keyword argument {min(misplaced)!r}")
        self._layout, self._data_source, self._has_tools = layout, data_source, tools
        is_chat, is_sft = chat or layout == "verl" or bool(system), layout == "sft"
        self._framing = Framing(is_chat=is_chat, has_completion=is_sft, system=system, prefill=prefill)
        shared = settled({**options, "seed": seed, "trace": _trace_kind(trace), "completion": is_sft})
        self._stages = staged(shared, stages)
        dealer = self.dealer()
        self.split = dealer.split
        self._rules = [rules_cell(stage) for stage in self._stages]
        self._choices = [stage.choice for stage in dealer.stages]
        check_prompt(prompt, self._target_count(dealer))
        self._prompts: list[Prompt] = [prompt] * len(self._stages)
        if prompt is True or (not prompt and (is_chat or is_sft or prefill)):
            more = f"\n{dealer.tool_instructions}" if tools else ""
            self._prompts = [stage.prompt + more for stage in dealer.stages]
        is_rated = any(stage.is_rated for stage in dealer.stages)
        notes = {
            "solution": ("string", True),
            "score": ("float64", is_rated),
            "level": ("int64", is_rated),
            "solution_count": ("int64", options.get("solution_count")),
            "stage": ("int64", stages),
            "trace": ("string", trace and not is_sft),
            "solved": ("bool", dealer.is_search),
        }
        self._notes = {name: kind for name, (kind, is_wanted) in notes.items() if is_wanted}

    def _target_count(self, dealer: _native.Dealer) -> int:
        """More than 1 if puzzles may differ in their targets, within a stage or between two."""
        asked = {str((stage.get("target"), stage.get("targets"))) for stage in self._stages}
        return max(len(asked), *(stage.target_count for stage in dealer.stages))

    def dealer(self, **overrides: object) -> _native.Dealer:
        return _native.Dealer([stage | overrides for stage in self._stages], "dataset")

    def table(self, columns: Columns | None = None) -> Any:
        """The `pyarrow.Table` of some puzzles of one stage, or else an empty one with the same schema."""
        arrow = need("pyarrow")
        columns = columns or defaultdict(list)
        count = len(columns["cards"])
        stage = columns["stage"][0] - 1 if count else 0
        if not all(type(target) is int and -(2**63) <= target < 2**63 for target in set(columns["target"])):
            raise InputError("a dataset's targets must be integers of at most 64 bits")
        cards = arrow.array(columns["cards"], arrow.list_(arrow.int64()))
        target = arrow.array(columns["target"], arrow.int64())
        rules = {RULES_COLUMN: _same(self._rules[stage], "string", count)} if any(self._rules) else {}
        if any(self._choices):
            rules["target_choices"] = arrow.array(columns["target_choices"], arrow.list_(arrow.int64()))
        notes = {name: arrow.array(columns[name], kind) for name, kind in self._notes.items()}
        texts = {}
        if self._data_source is not None or self._layout == "verl":
            name = "make24" if self._data_source is None else self._data_source
            texts["data_source"] = _same(name, "string", count)
        if prompt := self._prompts[stage]:
            puzzles = zip(columns["cards"], columns["target"], strict=True)
            texts["prompt"] = self._framing.prompts(
                [ask(prompt, *it, self._choices[stage]) for it in puzzles]
            )
        if self._layout == "sft":
            texts["completion"] = self._framing.completions(columns["completion"])
        if self._layout != "verl":
            return arrow.table({**texts, "nums": cards, "target": target, **notes, **rules})
        origin = {"split": _same(self.split or "all", "string", count)}
        origin["index"] = arrow.array(columns["index"], arrow.int64())
        truth = _struct({"numbers": cards, "target": target, **rules})
        return arrow.table(texts | self._for_verl(truth, origin | notes))

    def _for_verl(self, truth: Any, extra: dict[str, Any]) -> dict[str, Any]:
        count = len(truth)
        columns = {"ability": _same("math", "string", count)}
        if self._has_tools:
            columns["agent_name"] = _same("tool_agent", "string", count)
            extra["tools_kwargs"] = _struct(dict.fromkeys(TOOL_NAMES, _struct({"create_kwargs": truth})))
        reward_model = _struct({"style": _same("rule", "string", count), "ground_truth": truth})
        return columns | {"reward_model": reward_model, "extra_info": _struct(extra)}

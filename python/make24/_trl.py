"""Rewards as TRL calls them: a list of completions, and each column of the dataset as a list."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from make24 import _native
from make24._batches import is_listing, listed
from make24._columns import RULES_COLUMN, for_reader, for_row, rules_cell
from make24._errors import InputError, expect
from make24._scoring import RewardOptions, reward, scored
from make24._types import Target, Unpack

_KEYWORDS = {*RewardOptions.__annotations__, "target", "cards_column", "target_column", "pattern"}


def _is_needed(name: str, cells: Any, count: int, options: Mapping[str, Any]) -> bool:
    """Whatever else a trainer passes is never looked at, and so cannot stop the training."""
    chosen = f"{options.get('cards_column')},{options.get('target_column')}".lower().replace(".", ",")
    holds_objects = isinstance(cells, list) and len(cells) == count > 0 and isinstance(cells[0], Mapping)
    return is_listing(cells) and (
        _native.bears_on_puzzle(name) or name.lower() in chosen.split(",") or holds_objects
    )


def _has_hole(row: Mapping[str, Any]) -> bool:
    return any(cell is None or (isinstance(cell, Mapping) and _has_hole(cell)) for cell in row.values())


# Not a `functools.partial`: TRL would log every such reward under the one name of the function inside.
class _Reward:
    def __init__(self, name: str, options: Mapping[str, Any], logs_puzzles: bool = False) -> None:
        self.__name__, self._options, self._logs_puzzles = name, options, logs_puzzles

    def __call__(
        self, /, prompts: object = None, completions: Any = None, **columns: Any
    ) -> list[float | None]:
        completions = listed("completions", completions)
        # With a pattern the puzzle may be in the prompt, which TRL takes out of the columns.
        given = {"prompt": prompts, **columns} if self._options.get("pattern") else columns
        table = {
            name: listed(name, cells, len(completions))
            for name, cells in given.items()
            if _is_needed(name, cells, len(completions), self._options)
        }
        rows = [{name: cells[at] for name, cells in table.items()} for at in range(len(completions))]
        puzzles, rewards, verdicts = self._read(rows), list[float | None](), Counter[str]()
        for puzzle, completion in zip(puzzles, completions, strict=True):
            score = None
            if puzzle:
                cards, target = puzzle.puzzle
                score, verdict = scored(cards, completion, target, **for_row(puzzle, self._options))
                verdicts[verdict] += 1
            rewards.append(score)
        if self._logs_puzzles and "log_extra" in columns:
            self._log_puzzles(puzzles, columns["log_extra"])
        if verdicts and callable(log := columns.get("log_metric")):
            log(f"{self.__name__}/accuracy", rewards.count(1) / verdicts.total())
            # TRL averages each metric over the batches that give it, so the zeros count too.
            for name in _native.verdict_names():
                log(f"{self.__name__}/verdicts/{name}", verdicts[name] / verdicts.total())
        return rewards

    def _read(self, rows: list[dict[str, Any]]) -> list[_native.Row | None]:
        """The puzzle of each row, or `None` for a row of another task."""
        options, puzzles = for_reader(self._options), list[_native.Row | None]()
        # Mixed tasks leave holes in each other's columns. With none, a batch that has no puzzle is a mistake.
        may_be_mixed = bool(options.get("pattern")) or any(map(_has_hole, rows))
        for index, row in enumerate(rows):
            if may_be_mixed and _native.lacks_puzzle(row, options):
                puzzles.append(None)
                continue
            try:
                puzzles.append(_native.read_row(row, options, "puzzles"))
            except (InputError, TypeError) as error:
                may_be_mixed = may_be_mixed or not all(_native.lacks_puzzle(it, options) for it in rows)
                if not (may_be_mixed and _native.lacks_puzzle(row, options)):
                    raise type(error)(f"item {index}: {error}") from None
                puzzles.append(None)
        return puzzles

    def _log_puzzles(
        self, puzzles: list[_native.Row | None], log: Callable[[str, list[str]], object]
    ) -> None:
        """Adds what an audit needs to TRL's table of completions, as text so that a column has one type."""
        log("cards", [f"[{', '.join(map(str, it.puzzle[0]))}]" if it else "" for it in puzzles])
        log("target", [str(it.puzzle[1]) if it else "" for it in puzzles])
        log(RULES_COLUMN, [(it and rules_cell(for_row(it, self._options))) or "{}" for it in puzzles])


def trl_reward(prompts: object = None, completions: Any = None, **columns: Any) -> list[float | None]:
    """The reward function for TRL's `GRPOTrainer`, which passes each column of the dataset as a list.

    The cards are in `nums` or `numbers`, and the target in `target` unless it is 24. A keyword with a single
    value is an option, but `make_trl_reward` is the surer way to give those. A row with no cards belongs
    to another task, and gets `None`.
    """
    options = {name: value for name, value in columns.items() if name in _KEYWORDS and not is_listing(value)}
    return _Reward("trl_reward", options)(prompts, completions, **columns)


def make_trl_reward(
    *,
    name: str = "make24_reward",
    target: Target = ...,
    cards_column: str | None = None,
    target_column: str | None = None,
    pattern: str | None = None,
    log_puzzles: bool = False,
    **options: Unpack[RewardOptions],
) -> Callable[..., list[float | None]]:
    """`trl_reward` with these options, checked now. It can be sent to a process, and TRL logs it as `name`.

    `log_puzzles` adds each puzzle to TRL's log of completions, so that `make24.audit` can regrade it. Set it
    on only one of a trainer's rewards.
    """
    reward([1], "", target, **options)
    columns = {"cards_column": cards_column, "target_column": target_column, "pattern": pattern}
    expect(str, name=name)
    expect(str | None, **columns)
    expect(bool, log_puzzles=log_puzzles)
    # This reads the pattern.
    _native.lacks_puzzle({}, columns)
    return _Reward(name, {**options, **columns, "target": target}, log_puzzles)

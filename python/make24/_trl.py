"""Rewards as TRL calls them: a list of completions, and each column of the dataset as a list."""

from collections.abc import Callable, Mapping
from typing import Any

from make24 import _native
from make24._batches import is_listing, listed
from make24._columns import RULES_COLUMN, chosen_in, puzzle_columns, puzzle_in, rules_cell
from make24._errors import InputError
from make24._scoring import RewardOptions, reward, reward_for_row
from make24._types import GameOptions, Target, Unpack

_KEYWORDS = {*RewardOptions.__annotations__, "target", "cards_column", "target_column"}


# Not a `functools.partial`: TRL would log every such reward under the one name of the function inside.
class _Reward:
    def __init__(self, name: str, options: Mapping[str, Any], logs_puzzles: bool = False) -> None:
        self.__name__, self._options, self._logs_puzzles = name, options, logs_puzzles

    def __call__(self, /, prompts: object = None, completions: Any = None, **columns: Any) -> list[float]:
        completions = listed("completions", completions)
        lists = {name: cells for name, cells in columns.items() if is_listing(cells)}
        # Whatever else a trainer passes is never looked at, and so cannot stop the training.
        needed = puzzle_columns(lists, chosen_in(self._options))
        table = [listed(name, lists[name], len(completions)) for name in needed]
        rows = [dict(zip(needed, cells, strict=True)) for cells in zip(*table, strict=True)]
        rewards = []
        for index, (row, completion) in enumerate(zip(rows, completions, strict=True)):
            try:
                rewards.append(reward_for_row(row, completion, self._options))
            except (InputError, TypeError) as error:
                raise type(error)(f"item {index}: {error}") from None
        if self._logs_puzzles and "log_extra" in columns:
            self._log(rows, columns["log_extra"])
        return rewards

    def _log(self, rows: list[dict[str, Any]], log: Callable[[str, list[str]], object]) -> None:
        """Adds what an audit needs to TRL's table of completions, as text so that a column has one type."""
        puzzles, rules = [], []
        for row in rows:
            cards, keywords = puzzle_in(row, chosen_in(self._options), self._options)
            game = {name: keywords[name] for name in keywords.keys() & GameOptions.__annotations__}
            puzzles.append(_native.read_puzzle(cards, game.pop("target", ...), game))
            rules.append(rules_cell(game) or "{}")
        log("cards", [f"[{', '.join(map(str, cards))}]" for cards, _ in puzzles])
        log("target", [str(target) for _, target in puzzles])
        log(RULES_COLUMN, rules)


def trl_reward(prompts: object = None, completions: Any = None, **columns: Any) -> list[float]:
    """The reward function for TRL's `GRPOTrainer`, which passes each column of the dataset as a list.

    The cards are in `nums` or `numbers`, and the target in `target` unless it is 24. A keyword with a single
    value is an option, but `make_trl_reward` is the surer way to give those.
    """
    options = {name: value for name, value in columns.items() if name in _KEYWORDS and not is_listing(value)}
    return _Reward("trl_reward", options)(prompts, completions, **columns)


def make_trl_reward(
    *,
    name: str = "make24_reward",
    target: Target = ...,
    cards_column: str | None = None,
    target_column: str | None = None,
    log_puzzles: bool = False,
    **options: Unpack[RewardOptions],
) -> Callable[..., list[float]]:
    """`trl_reward` with these options, checked now. It can be sent to a process, and TRL logs it as `name`.

    `log_puzzles` adds each puzzle to TRL's log of completions, so that `make24.audit` can regrade it. Set it
    on only one of a trainer's rewards.
    """
    reward([1], "", target, **options)
    columns = {"cards_column": cards_column, "target_column": target_column}
    return _Reward(name, {**options, **columns, "target": target}, log_puzzles)

"""The environment. The library plays each turn; this keeps the seed and the puzzle."""

import random
from collections.abc import Mapping
from typing import Any, TypeAlias

from make24 import _native
from make24._columns import for_reader
from make24._dealing import settled
from make24._errors import Error
from make24._options import DealOptions, EpisodeOptions, Options, SelectionOptions
from make24._sources import Exclusions
from make24._stages import Mix
from make24._types import Answer, Cards, Target, Unpack

Info: TypeAlias = dict[str, Any]
# The observation, the reward, whether it is terminated, whether it is truncated, and the facts.
Turn: TypeAlias = tuple[str, float, bool, bool, Info]

_OF_AN_EPISODE = {*Options.__annotations__, *EpisodeOptions.__annotations__}


class EnvOptions(DealOptions, SelectionOptions, EpisodeOptions, total=False):
    mix: Mix | None


class Env:
    """One puzzle at a time, with `reset` and `step` as Gymnasium has them.

    By default a turn is one move or `undo`. With `mode="answers"` it is a whole answer.
    `max_turns` limits either. The other keywords say which puzzles are dealt, as for a dataset.

    Environments share nothing, so any number can run side by side. One can be pickled or copied in mid-game.
    """

    def __init__(self, **options: Unpack[EnvOptions]) -> None:
        self._options = settled(options)
        self._dealer = _native.Dealer([self._options], "environment")
        self._next_seed: int = self._dealer.read_seed(self._options["seed"])
        self._puzzle: tuple[Cards, Target, dict[str, Any]] | None = None
        self._episode: _native.Episode | None = None

    def reset(self, *, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[str, Info]:
        """Starts a puzzle, and gives the task in words and the facts.

        A `seed` decides this puzzle and those of later resets without one. `options` gives the puzzle
        instead: a row of a dataset, or such as `{"cards": [3, 3, 8, 8], "target": 24}`.
        """
        episode = self._start(seed, options)
        return episode.opening(self._dealer.may_be_unsolvable, False), episode.info()

    def step(self, action: Answer) -> Turn:
        """Takes a turn, and gives the observation, the reward, `terminated`, `truncated` and the facts.

        The reward is 1 for the turn that wins, and otherwise 0. No action can make this raise.
        """
        return (self._episode or self._current()).step(action, False)

    def _current(self) -> _native.Episode:
        if self._episode is None:
            raise Error("there is no puzzle yet: call reset first")
        return self._episode

    def _start(self, seed: int | None, row: Mapping[str, Any] | None) -> _native.Episode:
        if not isinstance(row, Mapping | None):
            raise TypeError(f"options must be a row with the cards, not a {type(row).__name__}")
        seed = self._next_seed if seed is None else self._dealer.read_seed(seed)
        keywords = {name: value for name, value in self._options.items() if name in _OF_AN_EPISODE}
        if row:
            read = _native.read_row(row, for_reader(self._options), "puzzles")
            self._puzzle = (*read.puzzle, keywords | read.rules)
        else:
            self._puzzle = (*self._dealer.draw(seed), keywords)
        # Python promises that `random()` stays the same for a seed.
        self._next_seed = int(random.Random(seed).random() * 2**53)
        self._episode = _native.Episode(*self._puzzle)
        return self._episode

    def __getstate__(self) -> dict[str, Any]:
        """A pickle holds the puzzle and the turns, which are played again when it is opened."""
        turns = self._episode.turns if self._episode else []
        options = {**self._options, "exclude": list(self._options.get("exclude") or ())}
        return {
            "options": options,
            "next_seed": self._next_seed,
            "puzzle": self._puzzle,
            "turns": turns,
        }

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        options: Any = {**state["options"], "exclude": Exclusions(state["options"]["exclude"])}
        Env.__init__(self, **options)
        self._next_seed, self._puzzle = state["next_seed"], state["puzzle"]
        if self._puzzle:
            self._episode = _native.Episode(*self._puzzle)
            for text, is_answer in state["turns"]:
                self._episode.step(text, is_answer)


def _words(value: object) -> str:
    try:
        return "" if value is None else str(value)
    except (ValueError, RecursionError):
        # Python refuses to print a huge integer.
        return ""


def call_tool(env: Env, name: str, arguments: object) -> Turn:
    """A turn that a model takes by calling `combine`, `undo` or `submit`, whatever it gives as arguments."""
    given = arguments if isinstance(arguments, Mapping) else {}
    if name == "submit":
        return env._current().step(_words(given.get("answer")), True)
    if name == "undo":
        return env.step("undo")
    return env.step(_native.move_text(*(_words(given.get(part)) for part in ("a", "op", "b"))))

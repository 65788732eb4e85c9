"""The environment as TRL's `environment_factory` takes it."""

from collections.abc import Mapping
from typing import Any

from make24._env import Env, EnvOptions, call_tool
from make24._errors import InputError
from make24._types import Unpack


def _has_words(prompt: Any) -> bool:
    last = prompt[-1] if isinstance(prompt, list) and prompt else prompt
    return bool(last.get("content") if isinstance(last, Mapping) else last)


# TRL makes a tool of every other public method, and shows its docstring to the model.
class TrlEnv:
    """Pass this class as `environment_factory`, or a `functools.partial` of it with the keywords of `Env`."""

    def __init__(self, **options: Unpack[EnvOptions]) -> None:
        if "mode" in options:
            raise InputError("mode is not for tools, which make moves and give answers alike")
        self._env = Env(**options)

    def reset(self, /, **row: Any) -> str:
        """Starts the puzzle of a dataset's row, and gives the words that TRL adds to the row's prompt."""
        is_asked = _has_words(row.pop("prompt", None))
        if not row:
            # The samples of a group must share their puzzle, and TRL gives no way to tell which those are.
            raise InputError("the row has no puzzle: give the trainer a dataset from make24.datasets")
        episode, dealer = self._env._start(None, row), self._env._dealer
        return (
            f"\n{dealer.tool_instructions}" if is_asked else episode.opening(dealer.may_be_unsolvable, True)
        )

    def combine(self, a: str, op: str, b: str = "") -> str:
        """Replace two of the numbers left by the result of an operation on them.

        Args:
            a: The number before the operator, such as 8 or 8/3.
            op: The operator, such as +, -, * or /.
            b: The number after the operator. Leave it out only if the operator takes one number.

        Returns:
            The result and the numbers left, or why the move is not legal.
        """
        return call_tool(self._env, "combine", {"a": a, "op": op, "b": b})[0]

    def undo(self) -> str:
        """Take the last move back.

        Returns:
            The numbers left.
        """
        return call_tool(self._env, "undo", {})[0]

    def submit(self, answer: str) -> str:
        """Give an answer to the whole puzzle.

        Args:
            answer: An expression of the puzzle's own numbers.

        Returns:
            Whether it is right, and if not, why.
        """
        return call_tool(self._env, "submit", {"answer": answer})[0]

    def get_reward(self) -> float:
        """1 if the puzzle was won, and otherwise 0."""
        return float(self._env._current().is_won)

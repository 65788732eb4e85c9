"""Judging and hints. `check` itself is native, since a wrapper would cost as much as it does."""

from collections.abc import Iterable

from make24 import _native
from make24._batches import each_target, listed
from make24._options import Options
from make24._results import Hint, Trace, TracedStep, from_row
from make24._types import Answer, Cards, NumberLike, Target, Unpack


def check_batch(
    hands: Iterable[Cards],
    answers: Iterable[Answer],
    target: Target | Iterable[NumberLike] = ...,
    *,
    strict: bool = False,
    **options: Unpack[Options],
) -> list[_native.Judgement]:
    """`check` for each hand and its answer, on all cores, with one target for all or one for each."""
    hands = listed("hands", hands)
    answers = listed("answers", answers, len(hands))
    return _native.check_batch(hands, answers, each_target(target, len(hands)), strict, options)


def trace(
    cards: Cards, answer: Answer, target: Target = ..., *, strict: bool = False, **options: Unpack[Options]
) -> Trace:
    """Judges `answer` as `check` does, and says of each step whether it is legal and can still win."""
    row = _native.trace(cards, answer, target, strict, options)
    return from_row(Trace, row, steps=tuple(from_row(TracedStep, step) for step in row["steps"]))


def hint(
    cards: Cards, target: Target = ..., *, after: str = "", reveal: int = 1, **options: Unpack[Options]
) -> Hint:
    """Help after the steps in `after`, from a nudge at `reveal=1` to the solution at 5."""
    return from_row(Hint, _native.hint(cards, target, {**options, "after": after, "reveal": reveal}))

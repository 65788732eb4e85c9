"""The reward for one answer to one puzzle."""

import re
from collections.abc import Mapping
from numbers import Real
from typing import Any

from make24 import _native
from make24._columns import for_reader, for_row
from make24._errors import InputError, expect
from make24._judging import trace
from make24._options import Options
from make24._types import Cards, Target, Unpack

_MARKS = ("tags", "boxed", "label")
_NOT_ARITHMETIC = ("too_long", "no_answer", "unreadable", "gave_up", "unknown")
# One number as an `expression` has it: `7`, `-7`, `(7/2)`, `.7~`.
_NUMBER = re.compile(r"[-(]*([\d.~]+|\(-?\d+/\d+\))\)*")


class RewardOptions(Options, total=False):
    strict: bool
    require_mark: bool
    format_credit: float
    step_credit: float


def _text(answer: object) -> str:
    try:
        return answer if isinstance(answer, str) else _native.reply(answer)
    except (TypeError, ValueError, RecursionError):
        return ""


def step_rewards(
    cards: Cards, answer: object, target: Target = ..., **options: Unpack[Options]
) -> list[float]:
    """A reward for each step, whose place in the text `make24.trace` gives.

    A step scores 1 if it joins numbers legally and truly, lists those left rightly or not at all, and leaves
    the puzzle solvable. From the first that fails, all score 0. One that joins nothing, such as `+4 = 4`,
    scores 0 and does no harm, so a hand of n cards earns at most n − 1.
    """
    traced = trace(cards, _text(answer), target, **options)
    rewards, is_alive, count = [], True, len(traced.cards)
    for step in traced.steps:
        is_alive = is_alive and step.legal and step.left_correct is not False and step.solvable is True
        rewards.append(float(is_alive and len(step.left) < count))
        count = len(step.left)
    return rewards


def _is_arithmetic(checked: _native.Judgement) -> bool:
    return checked.verdict not in _NOT_ARITHMETIC and not _NUMBER.fullmatch(checked.expression or "")


def scored(
    cards: Cards,
    answer: object,
    target: Target = ...,
    *,
    strict: bool = False,
    require_mark: bool = False,
    format_credit: float = 0.0,
    step_credit: float = 0.0,
    **options: Unpack[Options],
) -> tuple[float, str]:
    """The reward for one answer, and its verdict."""
    expect(bool, strict=strict, require_mark=require_mark)
    expect(float | Real, format_credit=format_credit, step_credit=step_credit)
    if not (
        format_credit >= 0 and step_credit >= 0 and format_credit + step_credit <= 1 and format_credit < 1
    ):
        raise InputError("format_credit and step_credit must be from 0, and keep a wrong answer below 1")
    text = _text(answer)
    checked = _native.check(cards, text, target, strict=strict, **options)
    if checked.correct and (not require_mark or checked.marking in _MARKS):
        return 1.0, checked.verdict
    credit = 0.0
    if format_credit and checked.marking in _MARKS and _is_arithmetic(checked):
        credit += format_credit
    if step_credit:
        # A hand of n cards takes n − 1 steps and then the answer, so a wrong one never goes all the way.
        good = sum(step_rewards(checked.cards, text, checked.target_choices or checked.target, **options))
        credit += step_credit * good / len(checked.cards)
    return credit, checked.verdict


def reward(
    cards: Cards,
    answer: object,
    target: Target = ...,
    *,
    strict: bool = False,
    require_mark: bool = False,
    format_credit: float = 0.0,
    step_credit: float = 0.0,
    **options: Unpack[Options],
) -> float:
    """The reward for one answer: a string, or a list of chat messages."""
    return scored(
        cards,
        answer,
        target,
        strict=strict,
        require_mark=require_mark,
        format_credit=format_credit,
        step_credit=step_credit,
        **options,
    )[0]


def reward_for_row(row: Mapping[str, Any], answer: object, options: Mapping[str, Any]) -> float:
    """`reward` for the puzzle in `row`. The options may name its columns."""
    read = _native.read_row(row, for_reader(options), "puzzles")
    cards, target = read.puzzle
    return scored(cards, answer, target, **for_row(read, options))[0]

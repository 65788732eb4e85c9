"""Reward functions in the shapes that TRL, verl, reasoning-gym and Tree of Thoughts call.

By default a right answer scores 1 and anything else 0. No completion can make them raise or hang, but bad
puzzle data always raises. All take the rule keywords, and these:

- `strict`: only a plain ASCII expression is right.
- `require_mark`: only an answer in `<answer>` tags, in `\\boxed{}` or after a label is right.
- `format_credit`: the score of a wrong answer that is so marked and can be read as arithmetic,
  which a lone number or a claim of no solution cannot.
- `step_credit`: a wrong answer also gets this times the share of the way that its steps go.
"""

from collections.abc import Mapping
from typing import Any

from make24._public import publish
from make24._scoring import RewardOptions, reward, reward_for_row, step_rewards
from make24._trl import make_trl_reward, trl_reward
from make24._types import Cards, Unpack
from make24._verl import compute_score

__all__ = [
    "compute_score",
    "make_trl_reward",
    "reasoning_gym_score",
    "reward",
    "step_rewards",
    "tot_score",
    "trl_reward",
]


def reasoning_gym_score(answer: object, entry: Mapping[str, Any], **options: Unpack[RewardOptions]) -> float:
    """In place of `score_answer`, for an entry of reasoning-gym's `countdown` or `puzzle24`."""
    return reward_for_row(entry, answer, options)


def tot_score(puzzle: Cards, output: object, **options: Unpack[RewardOptions]) -> dict[str, float]:
    """In place of `Game24Task.test_output` in Tree of Thoughts, given the task's input such as `4 5 6 10`."""
    return {"r": reward(puzzle, output, **options)}


publish(globals())

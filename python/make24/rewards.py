"""Reward functions in the shapes that TRL, verl, reasoning-gym and Tree of Thoughts call.

By default a right answer scores 1 and anything else 0. No completion can make them raise or hang, but bad
puzzle data always raises. All take the rule keywords, and these:

- `strict`: only a plain ASCII expression is right.
- `require_mark`: only an answer in `<answer>` tags, in `\\boxed{}` or after a label is right.
- `format_credit`: the score of a wrong answer that is so marked and can be read as arithmetic.
- `step_credit`: a wrong answer also gets this times the share of the way that its steps go.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from make24 import _native
from make24._answers import answer_text
from make24._batches import is_listing, listed
from make24._judging import trace
from make24._rows import Chosen, as_mapping, flattened, has_cards, locate, puzzle_in
from make24._types import Cards, Options, Target, Unpack
from make24.errors import InputError

__all__ = [
    "compute_score",
    "make_trl_reward",
    "reasoning_gym_score",
    "score",
    "step_rewards",
    "tot_score",
    "trl_reward",
]

_MARKS = ("tags", "boxed", "label")
_NOT_ARITHMETIC = ("too_long", "no_answer", "unreadable", "gave_up", "unknown")


class ScoreOptions(Options, total=False):
    strict: bool
    require_mark: bool
    format_credit: float
    step_credit: float


_KEYWORDS = {*ScoreOptions.__annotations__, "target", "cards_column", "target_column"}


def _text(completion: object) -> str:
    try:
        return answer_text(completion)
    except (TypeError, ValueError, RecursionError):
        return ""


def step_rewards(
    cards: Cards, completion: object, target: Target = ..., **options: Unpack[Options]
) -> list[float]:
    """A reward for each step, whose place in the text `make24.trace` gives.

    A step scores 1 if it is legal and true, lists the numbers left rightly or not at all, and leaves the
    puzzle solvable. From the first that fails, all score 0.
    """
    rewards, is_alive = [], True
    for step in trace(cards, _text(completion), target, **options).steps:
        is_alive = is_alive and step.legal and step.left_correct is not False and step.solvable is True
        rewards.append(float(is_alive))
    return rewards


def score(
    cards: Cards,
    completion: object,
    target: Target = ...,
    *,
    strict: bool = False,
    require_mark: bool = False,
    format_credit: float = 0.0,
    step_credit: float = 0.0,
    **options: Unpack[Options],
) -> float:
    """The reward for one completion: a string, or a list of chat messages."""
    if not (
        format_credit >= 0 and step_credit >= 0 and format_credit + step_credit <= 1 and format_credit < 1
    ):
        raise InputError("format_credit and step_credit must be from 0, and keep a wrong answer below 1")
    text = _text(completion)
    checked = _native.check(cards, text, target, strict=strict, **options)
    if checked.correct and (not require_mark or checked.marking in _MARKS):
        return 1.0
    reward = 0.0
    if format_credit and checked.verdict not in _NOT_ARITHMETIC and checked.marking in _MARKS:
        reward += format_credit
    if step_credit:
        # A hand of n cards takes n − 1 steps and then the answer, so a wrong one never goes all the way.
        size = len(checked.cards)
        good = sum(step_rewards(checked.cards, text, checked.target, **options))
        reward += step_credit * min(good, size - 1) / size
    return reward


def _score_row(row: Mapping[str, Any], completion: object, options: Mapping[str, Any]) -> float:
    rest = dict(options)
    chosen = Chosen(rest.pop("cards_column", None), rest.pop("target_column", None))
    cards, keywords = puzzle_in(row, chosen, rest)
    return score(cards, completion, **keywords)


def _score_columns(
    options: Mapping[str, Any], /, prompts: object = None, completions: Any = None, **columns: Any
) -> list[float]:
    completions = listed("completions", completions)
    table = {
        name: listed(name, cells, len(completions)) for name, cells in columns.items() if is_listing(cells)
    }
    rewards = []
    for index, completion in enumerate(completions):
        try:
            rewards.append(
                _score_row({name: cells[index] for name, cells in table.items()}, completion, options)
            )
        except (InputError, TypeError) as error:
            raise type(error)(f"item {index}: {error}") from None
    return rewards


def trl_reward(prompts: object = None, completions: Any = None, **columns: Any) -> list[float]:
    """The reward function for TRL's `GRPOTrainer`, which passes each column of the dataset as a list.

    The cards are in `nums` or `numbers`, and the target in `target` unless it is 24. A keyword with a single
    value is an option, so `functools.partial(trl_reward, strict=True)` works.
    """
    options = {name: value for name, value in columns.items() if name in _KEYWORDS and not is_listing(value)}
    return _score_columns(options, prompts, completions, **columns)


def make_trl_reward(
    *,
    name: str = "make24_reward",
    target: Target = ...,
    cards_column: str | None = None,
    target_column: str | None = None,
    **options: Unpack[ScoreOptions],
) -> Callable[..., list[float]]:
    """`trl_reward` with these options, checked now. It can be pickled, and TRL logs it under `name`."""
    score([1], "", target, **options)
    columns = {"cards_column": cards_column, "target_column": target_column}
    reward = partial(_score_columns, {**options, **columns, "target": target})
    vars(reward)["__name__"] = name
    return reward


def _is_number(value: Any) -> bool:
    try:
        _native.read_puzzle([1], value, {})
    except (InputError, TypeError):
        return False
    return True


def _verl_row(ground_truth: Any, extra_info: object, chosen: Chosen) -> Mapping[str, Any]:
    """One row with the puzzle, which datasets divide between these two in several ways."""
    truth, extra = as_mapping(ground_truth), flattened(as_mapping(extra_info) or {}, chosen)
    if truth is None:
        is_target = _is_number(ground_truth)
        if is_listing(ground_truth) or not (is_target or has_cards(extra, chosen)):
            truth = {chosen.cards or "cards": ground_truth}
        else:
            # Beside the cards, any other string is a model answer.
            truth = {} if isinstance(ground_truth, str) and not is_target else {"target": ground_truth}
    truth = flattened(truth, chosen)
    if not has_cards(truth, chosen):
        return {**extra, **truth} if has_cards(extra, chosen) else truth
    has_target = locate(truth, Chosen(chosen.cards))[1] is not None
    return truth if has_target or "target" not in extra else {**truth, "target": extra["target"]}


def compute_score(
    data_source: object, solution_str: object, ground_truth: object, extra_info: object = None, **options: Any
) -> float:
    """The custom reward function for verl. Its `reward_kwargs` are the options.

    `ground_truth` is a mapping, or its JSON, with `numbers` or `nums` and with `target`. It may instead be
    the cards alone, or the target or a model answer when `extra_info` has the cards.
    """
    # verl adds these two when it also runs a reward model.
    options.pop("reward_router_address", None)
    options.pop("reward_model_tokenizer", None)
    row = _verl_row(ground_truth, extra_info, Chosen(options.get("cards_column")))
    return _score_row(row, solution_str, options)


def reasoning_gym_score(answer: object, entry: Mapping[str, Any], **options: Unpack[ScoreOptions]) -> float:
    """In place of `score_answer`, for an entry of reasoning-gym's `countdown` or `puzzle24`."""
    return _score_row(entry, answer, options)


def tot_score(puzzle: Cards, output: object, **options: Unpack[ScoreOptions]) -> dict[str, float]:
    """In place of `Game24Task.test_output` in Tree of Thoughts, given the task's input such as `4 5 6 10`."""
    return {"r": score(puzzle, output, **options)}

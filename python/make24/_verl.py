"""The reward as verl calls it, and TinyZero's older copy of verl."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from make24._batches import listed
from make24._errors import InputError
from make24._scoring import reward_for_row

Score: TypeAlias = float | dict[str, float]

# Under this name, verl passes on the answer with which the tools ended a game.
ANSWER_FIELD = "make24_answer"


def _score(answer: object, ground_truth: object, extra_info: object, options: Mapping[str, Any]) -> Score:
    if isinstance(extra_info, Mapping):
        answer = extra_info.get(ANSWER_FIELD) or answer
    score = reward_for_row({"ground_truth": ground_truth, "extra_info": extra_info}, answer, options)
    if options.get("format_credit") or options.get("step_credit"):
        return {"score": score, "acc": float(score == 1)}
    return score


def _score_batch(
    solution_strs: Any,
    ground_truths: Any = None,
    extra_infos: Any = None,
    data_sources: Any = None,
    **options: Any,
) -> list[Score]:
    answers = listed("solution_strs", solution_strs)
    truths = listed("ground_truths", ground_truths, len(answers))
    extras = (
        [None] * len(answers) if extra_infos is None else listed("extra_infos", extra_infos, len(answers))
    )
    scores = []
    for index, sample in enumerate(zip(answers, truths, extras, strict=True)):
        try:
            scores.append(_score(*sample, options))
        except InputError as error:
            raise InputError(f"item {index}: {error}") from None
    return scores


def compute_score(
    data_source: object = ...,
    solution_str: object = ...,
    ground_truth: object = ...,
    extra_info: object = None,
    **options: Any,
) -> Any:
    """The custom reward function for verl. Its `reward_kwargs` are the options.

    `ground_truth` is a mapping, or its JSON, with `numbers` or `nums` and with `target`. It may instead be
    the cards alone, or the target or a model answer when `extra_info` has the cards.

    verl logs a plain score as the accuracy, so with partial credit this gives `score` and `acc` apart. Given
    the plural keywords of verl's batch manager, it gives a list. Called as TinyZero calls it, with no
    `data_source`, it skips the prompt up to `Assistant:`, and always gives a float.
    """
    # verl adds these two when it also runs a reward model.
    options.pop("reward_router_address", None)
    options.pop("reward_model_tokenizer", None)
    if "solution_strs" in options:
        return _score_batch(**options)
    for name, value in {"solution_str": solution_str, "ground_truth": ground_truth}.items():
        if value is ...:
            raise TypeError(f"compute_score needs the argument {name!r}")
    if data_source is not ...:
        return _score(solution_str, ground_truth, extra_info, options)
    if isinstance(solution_str, str):
        # TinyZero's prompt has an example in answer tags.
        solution_str = solution_str.split("Assistant:", 1)[-1]
    return reward_for_row({"ground_truth": ground_truth, "extra_info": extra_info}, solution_str, options)

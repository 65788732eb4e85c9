"""The reward as verl calls it."""

from typing import Any

from make24._scoring import reward_for_row


def compute_score(
    data_source: object, solution_str: object, ground_truth: object, extra_info: object = None, **options: Any
) -> float | dict[str, float]:
    """The custom reward function for verl. Its `reward_kwargs` are the options.

    `ground_truth` is a mapping, or its JSON, with `numbers` or `nums` and with `target`. It may instead be
    the cards alone, or the target or a model answer when `extra_info` has the cards.

    verl logs a plain score as the accuracy, so with partial credit this gives `score` and `acc` apart.
    """
    # verl adds these two when it also runs a reward model.
    options.pop("reward_router_address", None)
    options.pop("reward_model_tokenizer", None)
    score = reward_for_row({"ground_truth": ground_truth, "extra_info": extra_info}, solution_str, options)
    if options.get("format_credit") or options.get("step_credit"):
        return {"score": score, "acc": float(score == 1)}
    return score

"""The reward as verl calls it."""

from collections.abc import Mapping
from typing import Any

from make24._batches import is_listing
from make24._columns import Chosen, as_mapping, chosen_in, flattened, has_cards, is_number
from make24._scoring import reward_for_row


def _row(ground_truth: Any, extra_info: object, chosen: Chosen) -> Mapping[str, Any]:
    """One row with the puzzle, which datasets divide between these two in several ways."""
    truth, extra = as_mapping(ground_truth), flattened(as_mapping(extra_info) or {}, chosen)
    if truth is None:
        is_target = is_number(ground_truth)
        if is_listing(ground_truth) or not (is_target or has_cards(extra, chosen)):
            truth = {chosen.cards or "cards": ground_truth}
        else:
            # Beside the cards, any other string is a model answer.
            truth = {} if isinstance(ground_truth, str) and not is_target else {"target": ground_truth}
    truth = flattened(truth, chosen)
    if not has_cards(truth, chosen):
        return {**extra, **truth} if has_cards(extra, chosen) else truth
    return {"extra_info": extra, **truth}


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
    row = _row(ground_truth, extra_info, chosen_in(options))
    score = reward_for_row(row, solution_str, options)
    if options.get("format_credit") or options.get("step_credit"):
        return {"score": score, "acc": float(score == 1)}
    return score

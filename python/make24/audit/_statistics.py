"""Accuracy and pass@k, from each puzzle's count of samples and of right ones."""

import math
from collections.abc import Collection
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def interval(puzzles: Collection[tuple[int, int]]) -> tuple[float, float]:
    """The 95% Wilson interval of the accuracy.

    Samples of one puzzle are not independent, so they count as the number of independent ones that would give
    the same variance: at least one for each puzzle, and at most all.
    """
    total = sum(count for count, _ in puzzles)
    share = sum(right for _, right in puzzles) / total
    variance = sum((right - share * count) ** 2 for count, right in puzzles) / total**2
    effective = min(max(share * (1 - share) / variance if variance else 0, len(puzzles)), total)
    weight = _Z**2 / effective
    middle = (share + weight / 2) / (1 + weight)
    half = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return (middle - half if share > 0 else 0.0), (middle + half if share < 1 else 1.0)


def pass_at(k: int, puzzles: Collection[tuple[int, int]]) -> float:
    """The unbiased estimate that one of `k` samples is right, averaged over the puzzles."""
    chances = (1 - math.comb(count - right, k) / math.comb(count, k) for count, right in puzzles)
    return math.fsum(chances) / len(puzzles)

"""Intervals and pass@k, from each puzzle's count of samples and of right ones."""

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


def paired_interval(differences: Collection[float]) -> tuple[float, float]:
    """The 95% interval of the mean of each puzzle's difference in accuracy.

    It is Bonett and Price's: one more puzzle is counted as won, and one as lost. So it has a width even if
    every difference is the same.
    """
    count = len(differences) + 2
    mean = math.fsum(differences) / count
    variance = (math.fsum(difference**2 for difference in differences) + 2) / count - mean**2
    half = _Z * math.sqrt(variance / count)
    return max(mean - half, -1.0), min(mean + half, 1.0)

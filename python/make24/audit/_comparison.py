"""Two logs, compared puzzle by puzzle."""

import math
from dataclasses import dataclass
from typing import Any

from make24._errors import InputError
from make24._results import Result
from make24._types import Source, Unpack
from make24.audit._log import regrade
from make24.audit._reading import AuditOptions, Key
from make24.audit._reports import LogReport
from make24.audit._statistics import paired_interval


class CompareOptions(AuditOptions, total=False):
    answer_column: str | None
    strict: bool


@dataclass(frozen=True, kw_only=True)
class Comparison(Result):
    """How a second log, b, differs from a first, a, on the puzzles that both have. `str` gives it as text."""

    puzzle_count: int
    accuracy_a: float
    accuracy_b: float
    """In both accuracies, each puzzle counts once, however many samples it has."""
    difference: float
    """That of b, less that of a."""
    interval: tuple[float, float]
    """The 95% interval of the difference."""
    better_count: int
    worse_count: int
    """The puzzles on which b does better than a, and worse."""
    only_in_a: int
    only_in_b: int

    def __str__(self) -> str:
        difference, low, high = (f"{100 * share:+.1f}" for share in (self.difference, *self.interval))
        lines = [
            f"{self.puzzle_count:,} puzzles in both logs",
            f"Accuracy {self.accuracy_a:.1%}, then {self.accuracy_b:.1%}",
            f"Difference {difference} points (95% interval {low} to {high})",
            f"Better on {self.better_count:,}, worse on {self.worse_count:,}",
        ]
        if self.only_in_a or self.only_in_b:
            lines.append(
                f"Left out: {self.only_in_a:,} only in the first, {self.only_in_b:,} only in the second"
            )
        return "\n".join(lines)


def _accuracies(name: str, log: Source | LogReport, options: Any) -> dict[Key, float]:
    try:
        report = log if isinstance(log, LogReport) else regrade(log, k=1, rate=False, **options)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    return {(each.cards, each.target): each.correct_count / each.answer_count for each in report.puzzles}


def compare(a: Source | LogReport, b: Source | LogReport, **options: Unpack[CompareOptions]) -> Comparison:
    """Compares two logs, or their reports, on the puzzles that both have."""
    first, second = _accuracies("a", a, options), _accuracies("b", b, options)
    shared = [key for key in first if key in second]
    if not shared:
        raise InputError("a and b have no puzzle in common, so they cannot be paired")
    differences = [second[key] - first[key] for key in shared]
    return Comparison(
        puzzle_count=len(shared),
        accuracy_a=math.fsum(first[key] for key in shared) / len(shared),
        accuracy_b=math.fsum(second[key] for key in shared) / len(shared),
        difference=math.fsum(differences) / len(shared),
        interval=paired_interval(differences),
        better_count=sum(difference > 0 for difference in differences),
        worse_count=sum(difference < 0 for difference in differences),
        only_in_a=len(first) - len(shared),
        only_in_b=len(second) - len(shared),
    )

"""What the audits find."""

from collections.abc import Mapping
from dataclasses import dataclass

from make24._results import Result
from make24._types import Number
from make24.audit._reading import BadLine
from make24.audit._text import bad_section, counted, section, some


@dataclass(frozen=True, kw_only=True)
class Tally(Result):
    """How many answers of some kind there are, and how many of them are right."""

    answer_count: int
    correct_count: int
    accuracy: float

    def __str__(self) -> str:
        return f"{self.accuracy:6.1%} of {self.answer_count:,}"


@dataclass(frozen=True, kw_only=True)
class Disagreement(Result):
    """An answer that the log's own verdict gets wrong."""

    line: int
    cards: tuple[Number, ...]
    target: Number
    stored: str
    correct: bool
    verdict: str
    expression: str | None
    message: str


@dataclass(frozen=True, kw_only=True)
class LogReport(Result):
    """A regraded log. `str` gives it as text."""

    answer_count: int
    puzzle_count: int
    correct_count: int
    accuracy: float
    interval: tuple[float, float]
    """The 95% interval of the accuracy, allowing for several samples of one puzzle."""
    pass_at: Mapping[int, float]
    verdicts: Mapping[str, int]
    levels: Mapping[str, Tally]
    """Under `1` to `5`, `unsolvable`, and `unknown` where a limit stopped the rating."""
    groups: Mapping[str, Tally]
    """By the values of the column `by`."""
    stored_column: str | None
    stored: Tally | None
    """What the log's own verdicts come to."""
    disagreements: tuple[Disagreement, ...]
    bad_lines: tuple[BadLine, ...]

    def __str__(self) -> str:
        low, high = self.interval
        lines = [
            f"{self.answer_count:,} answers to {self.puzzle_count:,} puzzles",
            f"Accuracy {self.accuracy:.1%} (95% interval {low:.1%} to {high:.1%})",
            ", ".join(f"pass@{k} {share:.1%}" for k, share in self.pass_at.items()),
            *section(
                "Verdicts",
                ((name, counted(count, self.answer_count)) for name, count in self.verdicts.items()),
            ),
            *section("Accuracy by level", ((name, str(tally)) for name, tally in self.levels.items())),
            *section("Accuracy by group", ((name, str(tally)) for name, tally in self.groups.items())),
        ]
        if self.stored:
            kinds = []
            for name, correct in (
                ("right, but stored as wrong", True),
                ("wrong, but stored as right", False),
            ):
                found = [each.line for each in self.disagreements if each.correct == correct]
                kinds.append((name, f"{len(found):,}: {some(found)}" if found else "0"))
            lines += section(f"Stored verdicts in {self.stored_column!r}: {str(self.stored).strip()}", kinds)
        return "\n".join(lines + bad_section(self.bad_lines))


@dataclass(frozen=True, kw_only=True)
class Repeat(Result):
    """A row, and the first row that has the same puzzle."""

    line: int
    same_as: int

    def __str__(self) -> str:
        return f"{self.line} = {self.same_as}"


@dataclass(frozen=True, kw_only=True)
class DatasetReport(Result):
    """An examined dataset, whose rows are named by their lines, from 1. `str` gives it as text."""

    row_count: int
    puzzle_count: int
    duplicates: tuple[Repeat, ...]
    """Rows whose target and cards, in any order, came before."""
    unsolvable: tuple[int, ...]
    add_sub_only: tuple[int, ...]
    """Rows that + and − alone can solve."""
    unknown: tuple[int, ...]
    """Rows on which a limit stopped the search."""
    bad_lines: tuple[BadLine, ...]
    overlap: tuple[Repeat, ...] | None
    """Rows whose puzzle is in the other dataset too, with its line there."""
    other: "DatasetReport | None"

    def __str__(self) -> str:
        findings: dict[str, tuple[object, ...] | None] = {
            "duplicates, up to order": self.duplicates,
            "unsolvable": self.unsolvable,
            "need only + and −": self.add_sub_only,
            "stopped by a limit": self.unknown or None,
            "also in the other dataset": self.overlap,
        }
        rows = (
            (name, f"{counted(len(found), self.row_count)}: {some(found)}" if found else "0")
            for name, found in findings.items()
            if found is not None
        )
        lines = section(f"{self.row_count:,} rows, {self.puzzle_count:,} different puzzles", rows)[1:]
        other = ["", f"The other dataset: {self.other}"] if self.other else []
        return "\n".join(lines + bad_section(self.bad_lines) + other)

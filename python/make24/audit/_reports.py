"""What the audits find."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from make24 import _native
from make24._errors import InputError
from make24._files import all_or_none, local_path
from make24._results import Result
from make24._types import Number
from make24.audit._reading import BadLine
from make24.audit._text import bad_section, counted, section, some


def plot_path(path: str | os.PathLike[str]) -> Path:
    file = local_path(path)
    if file.suffix.lower() != ".svg":
        raise InputError(f"a plot is an SVG file, so its name must end in .svg, as {str(file)!r} does not")
    return file


@dataclass(frozen=True, kw_only=True)
class Tally(Result):
    """How many answers of some kind there are, and how many of them are right."""

    answer_count: int
    correct_count: int
    accuracy: float
    puzzle_count: int | None = None
    """This and what follows are as in `LogReport`. They are `None` for a log's own verdicts."""
    interval: tuple[float, float] | None = None
    pass_at: Mapping[int, float] | None = None
    maj_at: Mapping[int, float] | None = None
    puzzles_at: Mapping[int, int] | None = None
    ideas_per_puzzle: float | None = None

    def __str__(self) -> str:
        text = f"{self.accuracy:6.1%} of {self.answer_count:,}"
        if self.interval:
            text += f" ({self.interval[0]:.1%} to {self.interval[1]:.1%})"
        for name, rates in (("pass", self.pass_at), ("maj", self.maj_at)):
            if rates and (k := max(rates)) > 1:
                text += f", {_rates(name, {k: rates[k]}, self)}"
        return text


def _rates(name: str, rates: Mapping[int, float], among: "Tally | LogReport") -> str:
    """`pass@1 50.0%, pass@2 75.0%`. One that rests on only some of the puzzles says how many."""
    shown = []
    for k, share in rates.items():
        count = (among.puzzles_at or {}).get(k, among.puzzle_count)
        some_only = "" if count == among.puzzle_count else f" on {count:,} of the puzzles"
        shown.append(f"{name}@{k} {share:.1%}{some_only}")
    return ", ".join(shown)


@dataclass(frozen=True, kw_only=True)
class PuzzleTally(Result):
    """The answers to one puzzle."""

    cards: tuple[Number, ...]
    target: Number | str
    answer_count: int
    correct_count: int
    ideas: tuple[str, ...]
    """A right answer for each different idea among them, the commonest first."""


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
    """For each k, over the puzzles that have k samples or more."""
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
    maj_at: Mapping[int, float] | None = None
    """The chance that the commonest idea among k samples is right."""
    puzzles_at: Mapping[int, int] | None = None
    """How many puzzles have k samples or more."""
    ideas_per_puzzle: float | None = None
    """The mean number of different right ideas, over the puzzles that were solved."""
    puzzles: tuple[PuzzleTally, ...] = field(default=(), repr=False)
    by: str | None = None

    def plot(self, path: str | os.PathLike[str]) -> Path:
        """Draws the accuracy of each group, or else of each level, with its interval, to an SVG file."""
        file = plot_path(path)
        tallies = self.groups or self.levels
        if not tallies:
            raise InputError("a plot needs groups or levels: give by, or let the puzzles be rated")
        axis = (self.by or "group") if self.groups else "level"
        summary = f"{self.answer_count:,} answers to {self.puzzle_count:,} puzzles, with 95% intervals"
        groups = [
            (name, it.accuracy, *(it.interval or (it.accuracy, it.accuracy))) for name, it in tallies.items()
        ]
        with all_or_none([file]) as (draft,):
            draft.write_text(_native.accuracy_plot(axis, summary, groups), "utf-8")
        return file

    def _sampling_lines(self) -> list[str]:
        lines = [_rates("pass", self.pass_at, self)]
        if majorities := {k: share for k, share in (self.maj_at or {}).items() if k > 1}:
            lines.append(_rates("maj", majorities, self))
        if self.ideas_per_puzzle and self.answer_count > self.puzzle_count:
            lines.append(f"Ideas found for a solved puzzle: {self.ideas_per_puzzle:.2f} on average")
        return lines

    def __str__(self) -> str:
        low, high = self.interval
        lines = [
            f"{self.answer_count:,} answers to {self.puzzle_count:,} puzzles",
            f"Accuracy {self.accuracy:.1%} (95% interval {low:.1%} to {high:.1%})",
            *self._sampling_lines(),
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

"""The samples of each puzzle in a log, and the figures that they give."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from statistics import median_high
from typing import Any

from make24 import _native
from make24.audit._reading import Key
from make24.audit._reports import PuzzleTally, Tally
from make24.audit._statistics import interval, pass_at

# Past this, the exact maj@k of fewer samples than there are takes too long.
_LARGEST_MAJORITY = 64


class _Puzzle:
    """What the samples of one puzzle say."""

    def __init__(self, keywords: Mapping[str, Any]) -> None:
        self.keywords = keywords
        self.count = self.right = 0
        # Each answer as it was read, with whether it is right.
        self.answers = Counter[tuple[str, bool]]()

    def votes(self, key: Key) -> Counter[tuple[str, bool]]:
        """The answers, each under the first that has the same idea."""
        if len(self.answers) < 2:
            return self.answers
        answers, votes = list(self.answers), Counter[tuple[str, bool]]()
        for answer, first in zip(answers, _native.same_ideas(*key, answers, self.keywords), strict=True):
            votes[answers[first]] += self.answers[answer]
        return votes


def _mean(values: list[float]) -> float:
    return math.fsum(values) / len(values)


class Samples:
    """The judged answers of a log, or of one group in it."""

    def __init__(self) -> None:
        self._puzzles: dict[Key, _Puzzle] = {}

    def add(self, key: Key, checked: _native.Judgement, keywords: Mapping[str, Any]) -> None:
        puzzle = self._puzzles.get(key) or self._puzzles.setdefault(key, _Puzzle(keywords))
        puzzle.count += 1
        puzzle.right += checked.correct
        if answer := "no solution" if checked.form == "no_solution" else checked.expression:
            puzzle.answers[answer, checked.correct] += 1

    @property
    def most_samples(self) -> int:
        return max(puzzle.count for puzzle in self._puzzles.values())

    def _usual_sizes(self) -> list[int]:
        usual = median_high(puzzle.count for puzzle in self._puzzles.values())
        return sorted({usual, *(1 << power for power in range(usual.bit_length()))})

    def summary(self, sizes: Iterable[int] | None) -> tuple[Tally, tuple[PuzzleTally, ...]]:
        """The figures of all puzzles, and of each. `sizes` gives the k of pass@k and maj@k."""
        puzzles, ballots = [], []
        for key, puzzle in self._puzzles.items():
            votes = puzzle.votes(key)
            ballots.append(([(count, is_right) for (_, is_right), count in votes.items()], puzzle.count))
            ideas = tuple(answer for (answer, is_right), _ in votes.most_common() if is_right)
            counts = {"answer_count": puzzle.count, "correct_count": puzzle.right}
            puzzles.append(PuzzleTally(cards=key[0], target=key[1], ideas=ideas, **counts))
        pairs = [(puzzle.answer_count, puzzle.correct_count) for puzzle in puzzles]
        passes, majorities, puzzles_at = {}, {}, {}
        for k in self._usual_sizes() if sizes is None else sizes:
            if not (enough := [pair for pair in pairs if pair[0] >= k]):
                continue
            passes[k], puzzles_at[k] = pass_at(k, enough), len(enough)
            if k <= _LARGEST_MAJORITY or k == self.most_samples:
                majorities[k] = _mean([_native.majority_at(k, *each) for each in ballots if each[1] >= k])
        count, right = map(sum, zip(*pairs, strict=True))
        idea_counts = [float(len(puzzle.ideas)) for puzzle in puzzles if puzzle.ideas]
        tally = Tally(
            answer_count=count,
            correct_count=right,
            accuracy=right / count,
            puzzle_count=len(puzzles),
            interval=interval(pairs),
            pass_at=passes,
            maj_at=majorities,
            puzzles_at=puzzles_at,
            ideas_per_puzzle=_mean(idea_counts) if idea_counts else None,
        )
        return tally, tuple(puzzles)

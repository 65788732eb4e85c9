"""Fits the difficulty model to people's solve times, and cross-validates the fit.

    python scripts/fit_difficulty.py human-times.csv [--write]

It needs NumPy and Cargo. The features come from the library, through
examples/difficulty_features.rs. The model is

    effort = bias + hand · w - ln Σ exp(-solution · w)

and its logistic function is fitted to each hand's percentile of solve time.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# The matrices are small, so more threads only slow them. NumPy reads this on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

ROOT = Path(__file__).resolve().parent.parent
MOST_FEATURES = 30
RIDGE = 0.015
TOLERANCE = 1e-3
FOLDS = 10
REPEATS = 3
BIAS = 0


@dataclass(frozen=True)
class Data:
    """Timed hands. Column 0 of `hands` and `solutions` is the bias."""

    names: list[str]
    hands: Floats
    solutions: Floats
    owners: Indices
    """The hand of each solution, ascending."""
    seconds: Floats
    shipped_scores: Floats

    def subset(self, keep: NDArray[np.bool_]) -> "Data":
        """The hands for which `keep` is true."""
        rows = keep[self.owners]
        return Data(
            self.names,
            self.hands[keep],
            self.solutions[rows],
            (np.cumsum(keep) - 1)[self.owners[rows]],
            self.seconds[keep],
            self.shipped_scores[keep],
        )


def load(path: Path) -> Data:
    """Reads the times, and asks the library for each hand's features."""
    with path.open(encoding="utf-8", newline="") as file:
        timed = list(csv.DictReader(file))
    command = "cargo run --quiet --no-default-features --example difficulty_features"
    output = subprocess.check_output(
        command.split(),
        cwd=ROOT,
        input="".join(row["Puzzles"] + "\n" for row in timed),
        text=True,
    )
    rows = [json.loads(line) for line in output.splitlines()]
    trees = [tree for row in rows for tree in row["solutions"]]
    return Data(
        names=["bias", *rows[0]["hand"]],
        hands=np.array([[1.0, *row["hand"].values()] for row in rows]),
        solutions=np.array([[0.0, *tree.values()] for tree in trees]),
        owners=np.repeat(np.arange(len(rows)), [len(row["solutions"]) for row in rows]),
        seconds=np.array([float(row["AMT (s)"]) for row in timed]),
        shipped_scores=np.array([row["score"] for row in rows]),
    )


def percentiles(values: Floats) -> Floats:
    """Ranks scaled to between 0 and 1, with ties sharing their mean."""
    ordered = np.sort(values)
    below = np.searchsorted(ordered, values, "left")
    through = np.searchsorted(ordered, values, "right")
    return np.asarray((below + through) / (2 * len(values)), dtype=np.float64)


def spearman(first: Floats, second: Floats) -> float:
    """The rank correlation."""
    return float(np.corrcoef(percentiles(first), percentiles(second))[0, 1])


def efforts(data: Data, weights: Floats) -> tuple[Floats, Floats]:
    """Each hand's effort, and its gradient with respect to the weights."""
    starts = np.searchsorted(data.owners, np.arange(len(data.hands)))
    costs = data.solutions @ weights
    least = np.minimum.reduceat(costs, starts)
    shares = np.exp(least[data.owners] - costs)
    totals = np.add.reduceat(shares, starts)
    expected = np.add.reduceat(data.solutions * shares[:, None], starts)
    effort = data.hands @ weights + least - np.log(totals)
    return effort, data.hands + expected / totals[:, None]


def refine(data: Data, weights: Floats, chosen: list[int]) -> tuple[Floats, Floats]:
    """The best `chosen` weights by damped Gauss-Newton, and the curvature there."""
    wanted = percentiles(data.seconds)
    ridge = np.where(np.array(chosen) == BIAS, 0.0, RIDGE)
    weights = weights.copy()
    for _ in range(200):
        effort, gradient = efforts(data, weights)
        predicted = 1 / (1 + np.exp(-effort))
        slopes = gradient[:, chosen] * (predicted * (1 - predicted))[:, None]
        curvature = slopes.T @ slopes + np.diag(ridge)
        downhill = slopes.T @ (wanted - predicted) - ridge * weights[chosen]
        step = np.linalg.solve(curvature, downhill)
        longest = float(np.abs(step).max())
        weights[chosen] += 0.7 * step / max(1.0, longest)
        if longest < TOLERANCE:
            break
    return weights, curvature


def fit(data: Data) -> Floats:
    """Fits every feature, then drops the least useful until few enough are left."""
    chosen = list(range(len(data.names)))
    weights = np.zeros(len(chosen))
    while True:
        weights, curvature = refine(data, weights, chosen)
        if len(chosen) - 1 <= MOST_FEATURES:
            return weights
        loss_if_dropped = weights[chosen] ** 2 / np.diag(np.linalg.inv(curvature))
        loss_if_dropped[BIAS] = np.inf
        weights[chosen.pop(int(loss_if_dropped.argmin()))] = 0.0


def cross_validate(data: Data, seed: int) -> float:
    """The Spearman of predictions whose features and weights never saw their hand."""
    folds = np.random.default_rng(seed).permutation(len(data.hands)) % FOLDS
    predicted = np.zeros(len(data.hands))
    for fold in range(FOLDS):
        weights = fit(data.subset(folds != fold))
        predicted[folds == fold] = efforts(data.subset(folds == fold), weights)[0]
    return spearman(predicted, data.seconds)


def rust_source(data: Data, weights: Floats) -> str:
    """The text of src/solve/difficulty/weights.rs."""
    thousandths = np.round(weights * 1000)
    fifths = np.quantile(efforts(data, thousandths / 1000)[0], [0.2, 0.4, 0.6, 0.8])
    features = "".join(
        f"        (Feature::{name}, {weight:.0f}),\n"
        for name, weight in zip(data.names[1:], thousandths[1:], strict=True)
        if weight
    )
    return (
        "//! Written by `scripts/fit_difficulty.py`. "
        "A released model never changes.\n\n"
        "use super::features::Feature;\n"
        "use super::model::Weights;\n\n"
        "pub(super) const MODEL_1: Weights = Weights {\n"
        f"    bias: {thousandths[BIAS]:.0f},\n"
        f"    level_starts: {[round(1000 * float(start)) for start in fifths]},\n"
        f"    features: &[\n{features}    ],\n"
        "};\n"
    )


def main() -> None:
    """Prints the fit and its quality."""
    parser = argparse.ArgumentParser(description="Fit the difficulty model.")
    parser.add_argument("times", type=Path, help="a CSV with Puzzles and AMT (s)")
    parser.add_argument("--write", action="store_true", help="replace weights.rs")
    arguments = parser.parse_args()

    data = load(arguments.times)
    weights = fit(data)
    source = rust_source(data, weights)
    if arguments.write:
        (ROOT / "src/solve/difficulty/weights.rs").write_text(source, encoding="utf-8")
    repeats = [cross_validate(data, seed) for seed in range(REPEATS)]
    sys.stdout.write(
        f"{source}\nSpearman with solve time, on {len(data.hands)} hands\n"
        f"  cross-validated  {np.mean(repeats):.3f}  {np.round(repeats, 3)}\n"
        f"  this fit         {spearman(efforts(data, weights)[0], data.seconds):.3f}\n"
        f"  as built         {spearman(data.shipped_scores, data.seconds):.3f}\n"
    )


if __name__ == "__main__":
    main()

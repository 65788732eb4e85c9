"""The Python package against what researchers use today. Run it with scripts/python-bench.

Both sides of a ratio run here in turns, on one thread, and their answers are checked. Times are the least
CPU time of several rounds.
"""

import argparse
import multiprocessing
import re
import resource
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import make24

Case = tuple[list[int], str, int]

ANSWER = re.compile(r"<answer>(.*?)</answer>", re.DOTALL)
ARITHMETIC = re.compile(r"[\d+\-*/().\s]+")
NUMBER = re.compile(r"\d+")
THOUGHT = "<think>Let me try 12 + 7 = 19, which is too small. Then 19 * 3 = 57, so that is not it.\n" * 10


def regex_and_eval(cards: list[int], text: str, target: int) -> bool:
    """The usual reward function. It is only ever given this file's own texts."""
    marked = ANSWER.findall(text)
    expression = (marked[-1] if marked else text).strip()
    if not ARITHMETIC.fullmatch(expression) or sorted(map(int, NUMBER.findall(expression))) != sorted(cards):
        return False
    try:
        return bool(abs(eval(expression, {"__builtins__": None}, {}) - target) < 1e-5)
    except (SyntaxError, ZeroDivisionError):
        return False


def race(rounds: int, *jobs: Callable[[], Any]) -> list[tuple[float, Any]]:
    """The least time of each job, with its result."""
    best: list[tuple[float, Any]] = [(float("inf"), None)] * len(jobs)
    for _ in range(rounds):
        for at, job in enumerate(jobs):
            start = time.process_time()
            result = job()
            best[at] = (min(best[at][0], time.process_time() - start), result)
    return best


def show(name: str, ours: float, theirs: float) -> None:
    print(f"  {name:<46} {ours * 1e6:8.2f} µs {theirs * 1e6:10.2f} µs {theirs / ours:8.1f}×", flush=True)


def compare_checks(name: str, cases: Sequence[Case]) -> None:
    check = make24.check
    (ours, found), (theirs, expected) = race(
        9,
        lambda: [check(cards, text, target=target).correct for cards, text, target in cases],
        lambda: [regex_and_eval(cards, text, target=target) for cards, text, target in cases],
    )
    assert found == expected
    assert sum(found) == len(cases) // 2
    show(name, ours / len(cases), theirs / len(cases))


def checking() -> None:
    print("check, a call at a time, half of them wrong: make24, regex and eval, ratio")
    for size in (4, 6):
        puzzles = make24.deal(5000, seed=1, deck="1..100", size=size, targets="100..999")
        spaced = [re.sub(r"[-+*/]", r" \g<0> ", str(puzzle.solution)) for puzzle in puzzles]
        frames = {
            "bare": "{}",
            "in tags": "<answer>{}</answer>",
            "after 900 characters": THOUGHT + "</think><answer>{}</answer>",
        }
        for name, frame in frames.items():
            cases = [
                (list(puzzle.cards), frame.format(text), int(puzzle.target) + at % 2)
                for at, (puzzle, text) in enumerate(zip(puzzles, spaced, strict=True))
            ]
            compare_checks(f"{size} cards, {name}", cases)


def compare_deals(least: int, most: int) -> None:
    import reasoning_gym

    def theirs() -> list[Any]:
        tasks = reasoning_gym.create_dataset(
            "countdown", size=300, seed=1, min_numbers=least, max_numbers=most
        )
        return list(tasks)

    sizes = f"{least}..{most}"
    (our_time, puzzles), (their_time, entries) = race(
        3,
        lambda: make24.deal(10_000, seed=1, deck="1..100", size=sizes, targets="100..999", threads=1),
        theirs,
    )
    assert len({(puzzle.cards, puzzle.target) for puzzle in puzzles}) == len(puzzles)
    assert all(regex_and_eval(list(puzzle.cards), puzzle.solution, puzzle.target) for puzzle in puzzles)
    assert all(
        make24.is_solvable(entry["metadata"]["numbers"], entry["metadata"]["target"]) for entry in entries
    )
    name = f"{least} cards" if least == most else f"{least} to {most} cards, reasoning-gym's default"
    show(name, our_time / len(puzzles), their_time / len(entries))


def dealing() -> None:
    print("deal, a puzzle of 1..100 with a target in 100..999: make24, reasoning-gym's countdown, ratio")
    for least, most in ((4, 6), (4, 4), (5, 5), (6, 6)):
        compare_deals(least, most)


def write(count: int) -> tuple[float, float]:
    """The seconds and the peak MiB of a fresh process that writes `count` puzzles."""
    import pyarrow.parquet

    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        path = make24.datasets.write_parquet(
            Path(folder, "puzzles.parquet"), count, seed=1, deck="1..100", size=5, targets="100..999"
        )
        seconds, peak = time.perf_counter() - start, peak_memory()
        table = pyarrow.parquet.read_table(path)
    assert table.num_rows == count
    sample = table.take(list(range(0, count, 100))).to_pylist()
    assert all(regex_and_eval(row["nums"], row["solution"], row["target"]) for row in sample)
    return seconds, peak


def peak_memory() -> float:
    """In MiB. On Linux `getrusage` would count what the parent process held."""
    if sys.platform == "linux":
        return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 2**10
    else:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def streaming() -> None:
    print("write_parquet, five cards, all cores: wall time, peak memory, ratio to the first")
    peaks = []
    for count in (100_000, 1_000_000):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            seconds, peak = pool.submit(write, count).result()
        peaks.append(peak)
        print(f"  {f'{count:,} puzzles':<46} {seconds:8.2f} s  {peak:9.0f} MiB {peak / peaks[0]:8.2f}×")


def main() -> None:
    parts = {"check": checking, "deal": dealing, "parquet": streaming}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, help="run one part")
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()

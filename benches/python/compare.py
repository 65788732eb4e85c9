"""The Python package against what researchers use today. Run it with scripts/python-bench.

Both sides of a ratio run here in turns, on one thread, and their answers are checked. Times are the least
CPU time of several rounds.
"""

import argparse
import multiprocessing
import random
import re
import resource
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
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


def stream_of_search(folder: Path, count: int) -> Callable[[], list[str]]:
    """The loop of that project's generator for four cards, without its counting of tokens and its files."""
    sys.path.insert(0, str(folder / "src"))
    # Its modules import the tokenizer, which the searches never use.
    sys.modules.setdefault("tiktoken", ModuleType("tiktoken"))
    game, dfs, bfs, utils = (import_module(f"countdown{name}") for name in ("", "_dfs", "_bfs", "_utils"))

    def generate() -> list[str]:
        random.seed(4)
        traces = []
        for _ in range(count):
            target = random.randint(10, 100)
            cards, _ = game.CountDown(100, 4).generate(target)
            heuristic = random.choice([utils.sum_heuristic, utils.mult_heuristic])
            if random.random() < 0.5:
                traces.append(dfs.dfs(target, cards, heuristic=heuristic, threshold=target))
            else:
                traces.append(bfs.bfs(target, cards, random.randint(1, 5), heuristic=heuristic))
        return traces

    return generate


def search_traces(each: int) -> list[Any]:
    """The same blend of searches as that generator's. Depth first has half of them, and each beam a tenth."""
    game: dict[str, Any] = {"deck": "1..100", "targets": "10..100", "trace_style": "sos", "threads": 1}
    searches: list[tuple[int, dict[str, Any]]] = [(5 * each, {"trace": "dfs"})]
    searches += [(each, {"trace": "bfs", "beam": beam}) for beam in range(1, 6)]
    return [
        make24.datasets.to_table(count, heuristic=heuristic, **search, **game)
        for count, search in searches
        for heuristic in ("sum", "multiply")
    ]


def tracing(peer: Path | None) -> None:
    print("search traces of four cards, 1,000 characters: make24, Stream of Search, ratio")
    if peer is None:
        print("  skipped: give --stream-of-search FOLDER, a checkout of kanishkg/stream-of-search")
        return
    (our_time, tables), (their_time, traces) = race(
        5, lambda: search_traces(400), stream_of_search(peer, 1000)
    )
    rows = [row for table in tables for row in table.to_pylist()]
    read = import_module("countdown_utils").parse_trajectory
    for row in rows[::10]:
        is_correct = make24.check(row["nums"], row["trace"], row["target"]).correct
        assert (read(row["trace"]) == "Valid path.") == is_correct == row["solved"]
    ours, theirs = sum(len(row["trace"]) for row in rows), sum(map(len, traces))
    show("dealt, searched and written", 1000 * our_time / ours, 1000 * their_time / theirs)


def compare_steps(name: str, mode: str, turns: Callable[[make24.Dealt], Sequence[str]]) -> None:
    puzzles, check, rounds = make24.deal(1000, seed=1), make24.check, 9
    cases = [(list(puzzle.cards), re.sub(r"[-+*/]", r" \g<0> ", str(puzzle.solution))) for puzzle in puzzles]
    games = []
    for _ in range(rounds):
        envs = [make24.env.Env(mode=mode) for _ in puzzles]
        for env, puzzle in zip(envs, puzzles, strict=True):
            env.reset(options={"cards": puzzle.cards})
        games.append(
            [(env, turn) for env, puzzle in zip(envs, puzzles, strict=True) for turn in turns(puzzle)]
        )
    unplayed = iter(games)
    (ours, rewards), (theirs, _) = race(
        rounds,
        lambda: [env.step(turn)[1] for env, turn in next(unplayed)],
        lambda: [check(cards, text).correct for cards, text in cases],
    )
    assert sum(rewards) == len(puzzles)
    show(name, theirs / len(cases), ours / len(rewards))


def stepping() -> None:
    def moves(puzzle: make24.Dealt) -> list[str]:
        steps = make24.trace(puzzle.cards, puzzle.solution).steps
        return [step.text.partition(" =")[0].translate(str.maketrans("−×÷", "-*/")) for step in steps]

    print("the classic game: one check of a bare answer, one step of an environment, ratio")
    compare_steps("moves", "moves", moves)
    compare_steps("moves in tags", "moves", lambda it: [f"<answer>{move}</answer>" for move in moves(it)])
    compare_steps(
        "answers, half of them wrong",
        "answers",
        lambda it: ["+".join(map(str, it.cards)) + "=0", str(it.solution)],
    )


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["check", "deal", "parquet", "traces", "steps"], help="run one")
    parser.add_argument("--stream-of-search", type=Path, metavar="FOLDER", help="a checkout of that project")
    arguments = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {"check": checking, "deal": dealing, "parquet": streaming}
    parts |= {"traces": lambda: tracing(arguments.stream_of_search), "steps": stepping}
    for name in [arguments.only] if arguments.only else parts:
        parts[name]()


if __name__ == "__main__":
    main()

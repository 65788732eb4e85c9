"""Limits, Ctrl-C, threads and fork."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import make24
from support import COMMAND, FAR_TARGET, HUGE_HAND, run

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and fork")

LONG_CALLS = {
    "solve": lambda **limits: make24.solve(HUGE_HAND, FAR_TARGET, method="merge", **limits),
    "solutions": lambda **limits: make24.solutions(HUGE_HAND, **limits),
    "batch": lambda **limits: make24.solve_batch([[1], HUGE_HAND], FAR_TARGET, method="merge", **limits),
    "census": lambda **limits: make24.census(deck="1..100", size=6, **limits),
    "targets": lambda **limits: make24.targets(HUGE_HAND[:9], "1..1000000000000", **limits),
    "deal": lambda **limits: make24.deal(10**8, deck="1..1000", size=6, targets="1..9999", **limits),
}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_a_time_limit_raises_its_own_exception(name):
    with pytest.raises(make24.TimeLimitError, match="time limit") as caught:
        LONG_CALLS[name](time_limit=0.02)
    assert type(pickle.loads(pickle.dumps(caught.value))) is make24.TimeLimitError


@pytest.mark.parametrize("limit", [1 << 16, "64KiB", "0.1 MB"])
def test_a_memory_limit_raises_its_own_exception(limit):
    assert make24.solve([3, 3, 8, 8], memory_limit="2GiB")
    with pytest.raises(make24.MemoryLimitError, match="memory limit"):
        make24.solve(HUGE_HAND[:9], FAR_TARGET, method="subset", memory_limit=limit)


@posix
@pytest.mark.parametrize("name", LONG_CALLS)
def test_long_calls_release_the_gil_and_stop_on_ctrl_c(name):
    # The timer is a Python thread, so it fires only if the call has let go of the GIL.
    timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            LONG_CALLS[name](time_limit=0, threads=2)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)
    assert make24.solve([4, 6])


def deal_and_check(seed):
    puzzles = make24.deal(200, seed=seed, threads=2)
    return make24.check_batch(
        [each.cards for each in puzzles], [each.solution for each in puzzles], threads=2
    )


def test_threads_get_what_one_thread_gets():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(deal_and_check, range(8))) == list(map(deal_and_check, range(8)))


@posix
def test_it_works_after_fork():
    expected = list(map(deal_and_check, range(4)))
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(deal_and_check, range(4)).get(120) == expected


@pytest.mark.parametrize("start", [[COMMAND], [sys.executable, "-m", "make24"]], ids=["script", "module"])
def test_the_command_has_its_exit_codes(start):
    solved = run(*start, "3", "3", "8", "8")
    assert (solved.returncode, solved.stdout) == (0, "8 ÷ (3 − 8 ÷ 3) = 24\n")
    assert [run(*start, hand).returncode for hand in ("1 1 1 1", "1 x")] == [1, 2]
    assert run(*start, "--version").stdout.split() == ["make24", make24.__version__]


def solving_a_pipe():
    return subprocess.Popen(
        [COMMAND, "--json", "--method", "merge", "--time-limit", "0"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@posix
@pytest.mark.parametrize("line", ["", f"{HUGE_HAND} = {FAR_TARGET}\n"], ids=["waiting", "searching"])
def test_the_command_stops_on_ctrl_c(line):
    with solving_a_pipe() as process:
        process.stdin.write(b"4 6\n")
        assert b"true" in process.stdout.readline()
        process.stdin.write(line.encode())
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.2)
        process.send_signal(signal.SIGINT)
        try:
            assert process.wait(60) in (130, -signal.SIGINT)
        finally:
            process.kill()
        assert b"Traceback" not in process.stderr.read()


@posix
def test_the_command_is_quiet_when_its_reader_leaves():
    with solving_a_pipe() as process:
        process.stdout.close()
        process.stdin.write(b"4 6\n" * 100)
        process.stdin.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 0)


def test_nothing_optional_is_imported():
    code = (
        "import make24, sys; make24.audit, make24.datasets, make24.ray, make24.rewards; print(*sys.modules)"
    )
    imported = set(run(sys.executable, "-c", code).stdout.split())
    assert "make24.ray" in imported
    assert not imported & {"numpy", "pyarrow", "datasets", "ray", "typing_extensions"}


def test_a_missing_extra_says_how_to_install_it():
    code = "import make24, sys; sys.modules['pyarrow'] = None; make24.datasets.to_table(1)"
    assert "pip install 'make24[parquet]'" in run(sys.executable, "-c", code).stderr

"""The three ways to install, each into a fresh environment outside the checkout."""

import os
import subprocess
import sys

import pytest

from support import ROOT, run

pytestmark = pytest.mark.full

USE = """
import importlib.resources, make24, make24.audit, make24.rewards, sys
assert make24.__file__.startswith(sys.prefix)
assert importlib.resources.files("make24").joinpath("py.typed").is_file()
assert make24.solve([3, 3, 8, 8]).expression == "8/(3-8/3)"
puzzle, = make24.deal(1)
assert make24.rewards.reward(puzzle.cards, puzzle.solution) == 1
assert make24.audit.examine([puzzle]).row_count == 1
"""
# The dev profile and a lasting folder keep this build short.
BUILD = {
    **os.environ,
    "MATURIN_PEP517_ARGS": "--profile dev",
    "CARGO_TARGET_DIR": str(ROOT / "target/python/install"),
}


def install_and_use(requirement, folder):
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
    tools = folder / "env" / "bin"
    subprocess.run(
        [tools / "pip", "install", "--quiet", "--no-cache-dir", requirement],
        check=True,
        cwd=folder,
        env=BUILD,
    )
    assert run(tools / "python", "-c", USE, cwd=folder).stderr == ""
    assert run(tools / "make24", "3", "3", "8", "8", cwd=folder).stdout == "8 ÷ (3 − 8 ÷ 3) = 24\n"
    assert [line.split()[0] for line in run(tools / "pip", "freeze").stdout.splitlines()] == ["make24"]


def test_a_wheel_installs(tmp_path):
    build = [sys.executable, "-m", "maturin", "build", "--quiet", "--locked", "--out", tmp_path]
    subprocess.run(build, check=True, cwd=ROOT)
    (wheel,) = tmp_path.glob("make24-*-cp310-abi3-*.whl")
    install_and_use(wheel, tmp_path)


def test_the_sdist_installs(tmp_path):
    subprocess.run([sys.executable, "-m", "maturin", "sdist", "--out", tmp_path], check=True, cwd=ROOT)
    # An sdist's files have an old date, so Cargo would take an earlier build for theirs.
    subprocess.run(["cargo", "clean", "-p", "make24", "-p", "make24-python"], check=True, cwd=ROOT, env=BUILD)
    (sdist,) = tmp_path.glob("make24-*.tar.gz")
    install_and_use(sdist, tmp_path)


def test_the_last_commit_installs_from_git(tmp_path):
    install_and_use(
        f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD', cwd=ROOT).stdout.strip()}", tmp_path
    )

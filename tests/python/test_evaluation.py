"""Groups, votes, comparisons and plots."""

import pickle
import random
import sys
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import pytest

import make24
from make24.audit import compare, regrade
from support import run

HAND = [4, 4, 6, 8]
# Each answer, under the name of what it says. The right ones have capitals.
ANSWERS = {
    "(4+8)*(6-4)": "A",
    "6-4=2, 8+4=12, 2*12=24": "A",
    "(4-6)*(-4-8)": "A",
    "4*8*6/(4+4)": "extra",
    "6*8/(4-4)": "zero",
    "(4+4)*6-8": "forty",
    "6*(4+4)-8": "forty",
    "4+4+6+8": "sum",
    "no solution": "none",
    "Hm.": None,
}


def log(rights, **columns):
    """A puzzle for each list of verdicts."""
    return [
        {"nums": [card, 1], "target": card + 1, "response": f"{card}{'+' if is_right else '*'}1", **columns}
        for card, samples in enumerate(rights, 2)
        for is_right in samples
    ]


def test_each_group_has_the_figures_of_its_own_rows():
    early, late = log([[0, 0, 1, 0], [0] * 4], step=1), log([[1, 1], [1, 0], [0, 0]], step=2)
    groups = regrade(early + late, by="step").groups
    for tally, alone in ((groups["1"], regrade(early)), (groups["2"], regrade(late))):
        assert vars(tally).items() <= vars(alone).items()
    assert str(groups["2"]).strip() == "50.0% of 6 (16.1% to 83.9%), pass@2 66.7%, maj@2 50.0%"


def test_size_level_and_target_need_no_column():
    rows = [*log([[1], [0]]), {"nums": HAND, "target": 24, "response": "(4+8)*(6-4)"}]
    assert {name: it.accuracy for name, it in regrade(rows, by="size").groups.items()} == {"2": 0.5, "4": 1}
    assert list(regrade(rows, by="target").groups) == ["3", "4", "24"]
    assert regrade(rows, by="level", rate=False).groups == regrade(rows).levels
    assert list(regrade(log([[1]], size="7B"), by="size").groups) == ["7B"]


def test_a_puzzle_with_one_sample_hides_nothing():
    report = regrade(log([[1, 0, 0, 0], [0] * 4, [1]]))
    assert report.pass_at == pytest.approx({1: 1.25 / 3, 2: 0.25, 4: 0.5})
    assert report.puzzles_at == {1: 3, 2: 2, 4: 2}
    assert "pass@4 50.0% on 2 of the puzzles" in str(report)
    assert regrade(log([[1, 0, 0], [1], [1]]), k=3).pass_at == {3: 1}


@pytest.mark.parametrize("seed", range(12))
def test_the_majority_is_that_of_every_choice_of_samples(seed):
    samples = random.Random(seed).choices(list(ANSWERS), k=8)

    def wins(chosen):
        votes = Counter(ANSWERS[sample] for sample in chosen if ANSWERS[sample])
        leaders = [name for name, count in votes.items() if count == max(votes.values())]
        return sum(map(str.isupper, leaders)) / max(len(leaders), 1)

    report = regrade([{"nums": HAND, "response": sample} for sample in samples], k=range(1, 9))
    for k in range(1, 9):
        chances = [wins(chosen) for chosen in combinations(samples, k)]
        assert report.maj_at[k] == pytest.approx(sum(chances) / len(chances))


def test_many_samples_have_a_majority():
    report = regrade(log([[1] * 160 + [0] * 140]))
    assert list(report.maj_at) == [1, 2, 4, 8, 16, 32, 64, 300]
    assert 0.6 < report.maj_at[64] < 0.8 < report.maj_at[300] == 1


def test_the_ideas_of_each_puzzle():
    every = [solution.expression for solution in make24.solutions("2 4 6 12", distinct="forms")]
    report = regrade([{"nums": [2, 4, 6, 12], "response": it} for it in every * 2] + log([[0], [1]]))
    ideas = make24.count_solutions("2 4 6 12")
    assert [len(puzzle.ideas) for puzzle in report.puzzles] == [ideas, 0, 1]
    assert report.ideas_per_puzzle == (ideas + 1) / 2
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_comparison_is_paired():
    a, b = log([[1]] * 50 + [[0]] * 50 + [[1]]), log([[1]] * 60 + [[0]] * 40)
    found = compare(a, regrade(b))
    assert (found.puzzle_count, found.accuracy_a, found.accuracy_b, found.difference) == (100, 0.5, 0.6, 0.1)
    assert (found.better_count, found.worse_count, found.only_in_a, found.only_in_b) == (10, 0, 1, 0)
    # Bonett and Price: 10/102 ± 1.96 × √((12/102 − (10/102)²) / 102).
    assert found.interval == pytest.approx((0.0343, 0.1618), abs=1e-4)
    assert regrade(a).interval[1] > regrade(b).interval[0]
    assert compare(b, a).interval == pytest.approx((-found.interval[1], -found.interval[0]))
    assert compare(a * 5, b).interval == found.interval
    assert compare(a, a).interval[0] < 0 < compare(a, a).interval[1]


def test_logs_with_nothing_in_common_are_not_compared():
    with pytest.raises(make24.InputError, match="no puzzle in common"):
        compare(log([[1]]), log([[], [1]]))
    with pytest.raises(make24.InputError, match=r"^b: "):
        compare(log([[1]]), [])


def words_of(path):
    return [text.text for text in ElementTree.parse(path).findall(".//{*}text")]


def test_a_plot_shows_each_group_and_keeps_its_name_as_text(tmp_path):
    rows = log([[1], [0]], model="<b>&\x01\uffff") + log([[1]], model="b")
    words = words_of(regrade(rows, by="model").plot(tmp_path / "models.svg"))
    assert {"Accuracy by model", "<b>&\\u{1}\ufffd", "50.0%", "100.0%"} <= set(words)
    assert "Accuracy by level" in words_of(regrade(rows).plot(tmp_path / "levels.svg"))
    with pytest.raises(make24.InputError, match="by"):
        regrade(rows, rate=False).plot(tmp_path / "none.svg")


def test_the_command_plots(jsonl, tmp_path):
    rows = [row for step in (0, 10, 100) for row in log([[step > 0], [step > 10]], step=step)]
    command = [sys.executable, "-m", "make24.audit", jsonl(rows, "log.svg"), "--by", "step", "--plot"]
    assert run(*command, tmp_path / "steps.svg").returncode == 0
    points = ElementTree.parse(tmp_path / "steps.svg").find(".//{*}polyline").get("points").split()
    (x0, y0), (x1, y1), (x2, y2) = (map(float, point.split(",")) for point in points)
    assert ((x1 - x0) / (x2 - x0), (y1 - y0) / (y2 - y0)) == pytest.approx((0.1, 0.5), abs=0.01)
    for path, cause in ((tmp_path / "steps.png", ".svg"), (command[3], "also the input")):
        refused = run(*command, path)
        assert (refused.returncode, cause in refused.stderr) == (2, True)
    assert regrade(command[3]).answer_count == 6

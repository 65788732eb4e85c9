import gzip
import json
import os
import pickle
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import make24
from make24.audit import Repeat, audit, examine, regrade
from support import ROOT, run

LOG = [
    {"nums": [3, 3, 8, 8], "target": 24, "response": "8÷(3−8÷3)", "reward": 0.1, "model": "a"},
    {"nums": [8, 8, 3, 3], "target": 24, "response": "1*2*3*4", "reward": 1.0, "model": "b"},
    {"nums": [1, 2, 3], "target": 6, "response": "So:\n1+2+3", "reward": 1, "model": "a"},
    {"nums": [1, 2, 3], "target": 6, "response": "1*2*3", "reward": None, "model": "b"},
]
CSV = "Nums;Target;Response;Reward\n3 3 8 8;24;8÷(3−8÷3);0,1\n"
CSV += '8 8 3 3;24;1*2*3*4;1\n1 2 3;6;"So:\n1+2+3";1\n1 2 3;6;1*2*3;\n'
JSONL = "".join(json.dumps(row) + "\n" for row in LOG)


def command(*arguments, **keywords):
    return run(sys.executable, "-m", "make24.audit", *map(str, arguments), **keywords)


def test_a_log_is_regraded():
    report = regrade(LOG, by="model")
    assert (report.answer_count, report.puzzle_count, report.accuracy) == (4, 2, 0.75)
    assert (report.pass_at, report.verdicts) == ({1: 0.75, 2: 1.0}, {"correct": 3, "extra_cards": 1})
    assert {name: tally.accuracy for name, tally in report.groups.items()} == {"a": 1.0, "b": 0.5}
    assert report.levels[str(make24.rate([3, 3, 8, 8]).level)].correct_count == 1
    assert [(each.line, each.stored, each.correct) for each in report.disagreements] == [
        (1, "0.1", True),
        (2, "1.0", False),
    ]
    assert (report.stored_column, report.stored.answer_count) == ("reward", 3)
    assert pickle.loads(pickle.dumps(report)) == report
    assert regrade(LOG, strict=True).verdicts["not_plain"] == 1


@pytest.mark.parametrize(
    "content",
    [
        JSONL.encode(),
        JSONL.replace("\n", "\r\n").encode("utf-8-sig"),
        JSONL.encode("utf-16"),
        JSONL.replace("null", "NaN").replace("So:", "\\ud83d So:").encode(),
        gzip.compress(JSONL.encode()),
        json.dumps(LOG).encode(),
        json.dumps(LOG, indent=2).encode(),
        CSV.encode(),
    ],
    ids=["jsonl", "windows", "utf-16", "python", "gzip", "array", "indented", "csv"],
)
def test_every_format_gives_the_same_report(tmp_path, content):
    (tmp_path / "log").write_bytes(content)
    report = audit(tmp_path / "log")
    assert (report.verdicts, report.stored.answer_count, len(report.disagreements)) == (
        {"correct": 3, "extra_cards": 1},
        3,
        2,
    )


def test_nested_puzzles_chats_and_lists_of_samples(jsonl):
    rows = [
        {"gts": {"numbers": [1, 2], "target": 3}, "output": "1+2"},
        {"metadata": {"numbers": [4, 6]}, "completion": [{"role": "assistant", "content": "4*6"}]},
        {
            "nums": [4, 6, 1],
            "response": ["4*6", "4+6", None],
            "correct": [True, True, False],
            "make24_rules": '{"use": "any"}',
        },
    ]
    report = regrade(jsonl(rows), stored_column="correct")
    assert (report.answer_count, report.correct_count, len(report.disagreements)) == (5, 3, 1)
    assert (
        regrade([{"nums": np.array([1, 3]), "target": Fraction(1, 3), "output": np.str_("1/3")}]).accuracy
        == 1
    )


def test_workbooks_and_patterns_are_read():
    books = ROOT / "tests/input/books"
    assert regrade(books / "class.xlsx", by="姓名").groups["甲"].accuracy == 1
    assert examine(books / "sheets.xlsx", sheet="Plain").row_count == 2
    assert "with --sheet" in command(books / "sheets.xlsx").stderr
    rows = [{"input": "40,12,7,35", "output": text} for text in ("40-12+7", "40")]
    pattern = "(?P<cards>.*),(?P<target>.*)"
    assert regrade(rows, pattern=pattern).accuracy == 0.5
    game = {"deck": "2..3", "size": 2, "target": 6}
    assert make24.deal(1, exclude=["3,3,6"], pattern=pattern, **game)[0].cards == (2, 3)
    with pytest.raises(make24.InputError, match="needs a group"):
        regrade(rows, pattern="(?P<nums>.*)")


def test_rows_are_read_once_and_their_errors_pass_through():
    assert audit(iter(LOG)).accuracy == 0.75

    def broken():
        yield LOG[0]
        raise KeyError("gone")

    with pytest.raises(KeyError, match="gone"):
        audit(broken())


def test_what_could_change_a_result_stops_an_audit():
    with pytest.raises(make24.InputError, match="'result' may hold it"):
        examine([{"nums": [2, 5, 6, 6], "result": 17}], skip_bad=True)
    with pytest.raises(make24.InputError, match="another target"):
        regrade(LOG, target=24)
    assert examine([{"nums": [3, 3, 8, 8], "rules": "school"}]).unsolvable == (1,)


def test_each_sample_keeps_its_own_verdict():
    row = {"steps": [{"x": "4 6"}] * 2, "ys": ["4*6", "4+6"], "infos": [{"r": 1}, {"r": 1}]}
    report = regrade([row])
    assert (report.accuracy, report.stored_column, len(report.disagreements)) == (0.5, "r", 1)


def test_numbered_groups_come_in_order():
    rows = [LOG[0] | {"step": step} for step in (10, "final", 9, 100, 9.5)]
    assert list(regrade(rows, by="step").groups) == ["9", "9.5", "10", "100", "final"]


def test_the_interval_is_wilsons_and_repeats_do_not_narrow_it():
    rows = [
        {"nums": [card], "target": card, "output": f"{card} = {card}" if card <= 81 else ""}
        for card in range(1, 264)
    ]
    once = regrade(rows, rate=False)
    # The worked example in Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
    assert once.interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert regrade(rows * 4, rate=False).interval == pytest.approx(once.interval)


def test_pass_at_k_is_the_unbiased_estimate():
    rows = [{"nums": [4, 6], "output": text} for text in ["4*6"] * 2 + [""] * 3]
    assert regrade(rows).pass_at == pytest.approx({1: 0.4, 2: 0.7, 4: 1, 5: 1})
    assert regrade(rows, k=3).pass_at == pytest.approx({3: 0.9})
    with pytest.raises(make24.InputError, match="k must be from 1 to 5"):
        regrade(rows, k=[1, 6])


@pytest.mark.parametrize(
    "fault", [{"nums": None}, {"nums": [1, True]}, {"nums": [1, float("nan")]}, {"target": None}], ids=str
)
def test_a_bad_row_is_never_scored(fault):
    rows = [LOG[0], LOG[0] | fault]
    with pytest.raises(make24.InputError, match="line 2: "):
        regrade(rows)
    report = regrade(rows, skip_bad=True)
    assert (report.answer_count, [bad.line for bad in report.bad_lines]) == (1, [2])


def test_columns_that_are_missing_or_ambiguous_are_named():
    rows = [row | {"answer": "gold"} for row in LOG]
    with pytest.raises(make24.InputError, match=r"answer.*response.*answer_column"):
        audit(rows)
    assert audit(rows, answer_column="response").accuracy == 0.75
    with pytest.raises(make24.InputError, match="no column named 'modle'"):
        regrade(LOG, by="modle")
    with pytest.raises(make24.InputError, match="no rows"):
        audit([])


def test_datasets_are_examined():
    train = ["3 3 8 8", "1 1 1 1", "8 3 8 3", "6 6 6 6", "8 3 8 3 = 25"]
    report = examine(train, [([8, 8, 3, 3], 25), [1, 2, 3, 4]])
    assert (report.row_count, report.puzzle_count, report.duplicates) == (5, 4, (Repeat(line=3, same_as=1),))
    assert (report.add_sub_only, report.overlap, report.other.row_count) == (
        (4,),
        (Repeat(line=5, same_as=1),),
        2,
    )
    assert 2 in report.unsolvable
    assert examine(train[:4], rules="school").unsolvable == (1, 2, 3)
    assert audit(make24.deal(50, seed=1, split="train"), make24.deal(50, seed=1, split="test")).overlap == ()


def test_the_command_reports_in_text_and_json(jsonl):
    log = jsonl(LOG)
    assert "Accuracy 75.0% (95% interval" in command(log).stdout
    assert json.loads(command("-", "--json", input=JSONL).stdout) == regrade(log).to_dict()
    assert json.loads(command(log, "--dataset", "--json").stdout)["puzzle_count"] == 2
    assert "also in the other dataset  4 (100.0%)" in command(log, log).stdout


def test_the_command_names_what_is_wrong(jsonl, tmp_path):
    partly = command(jsonl([*LOG, {"nums": ["x"], "response": ""}]))
    assert (partly.returncode, "line 5" in partly.stdout, "75.0%" in partly.stdout) == (2, True, True)
    (tmp_path / "cut.gz").write_bytes(gzip.compress(JSONL.encode())[:-12])
    causes = {
        "gone.jsonl": "gone.jsonl",
        tmp_path: "is a folder",
        tmp_path / "cut.gz": "damaged",
        jsonl([{"q": 1}], "q"): "--cards-column",
    }
    for path, cause in causes.items():
        refused = command(path)
        assert (refused.returncode, cause in refused.stderr, "Traceback" in refused.stderr) == (
            2,
            True,
            False,
        )


def test_the_report_is_not_added_to_its_own_log(jsonl):
    path = jsonl(LOG)
    before = path.read_bytes()
    for job in ('"$1" >> "$1"', '- < "$1" >> "$1"'):
        refused = run("sh", "-c", f'"$0" -m make24.audit {job}', sys.executable, path)
        assert (refused.returncode, "the same file" in refused.stderr, path.read_bytes()) == (2, True, before)


@pytest.mark.parametrize("hidden", ["\u202e", "\x1b", "\x9b", "\u3164", "\U000e0041"])
def test_no_hidden_character_reaches_a_report(jsonl, hidden):
    rows = [{**row, "model": f"a{hidden}b", f"mark{hidden}": 1} for row in LOG]
    path = jsonl([*rows, {**rows[0], "nums": f"1 x{hidden}y"}])
    report = regrade(path, by="model", stored_column=f"mark{hidden}", skip_bad=True)
    assert list(report.groups) == [f"a{hidden}b"]
    assert f"a\\u{{{ord(hidden):x}}}b" in str(report)
    assert hidden not in str(report)
    for flags in (["--by", "model", "--json"], ["--by", f"x{hidden}"], [f"--x{hidden}"]):
        ran = command(path, *flags)
        assert ran.returncode == 2
        assert hidden not in ran.stdout + ran.stderr


@pytest.mark.skipif("MAKE24_REFERENCE_DATA" not in os.environ, reason="needs MAKE24_REFERENCE_DATA")
def test_reference_log_is_graded_as_check_grades_it():
    path = Path(os.environ["MAKE24_REFERENCE_DATA"], "model-outputs.jsonl")
    rows = [json.loads(line) for line in path.read_bytes().splitlines()]
    right = [make24.check(row["numbers"], row["output"], row["target"]).correct for row in rows]
    report = regrade(path, rate=False)
    assert (report.answer_count, report.correct_count) == (len(rows), sum(right))
    differing = [line for line, row in enumerate(rows, 1) if row["upstream_correct"] != right[line - 1]]
    assert [each.line for each in report.disagreements] == differing

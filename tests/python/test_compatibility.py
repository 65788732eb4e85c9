"""What a release promises. The files in `released` may gain lines and samples, and never lose one."""

import json
import pickle
import sys
from fractions import Fraction

import pytest

import make24
from make24 import rewards
from support import ROOT, command_rows
from surface import surface

RELEASED = ROOT / "tests/python/released"


def stored(name):
    return [json.loads(line) for line in (RELEASED / name).read_text("utf-8").splitlines()]


@pytest.mark.skipif(sys.version_info < (3, 11), reason="needs typing.Unpack")
def test_the_public_names_are_those_released():
    assert surface() == (RELEASED / "surface.txt").read_text("utf-8").splitlines()


def test_the_native_check_takes_the_keywords_of_the_others():
    keywords = dict.fromkeys(make24._options.Options.__annotations__)
    assert make24.check(cards=[4, 6], answer="4*6", target=24, strict=True, **keywords).correct


@pytest.mark.parametrize("pinned", stored("deals.jsonl"), ids=lambda pinned: str(pinned["options"]))
def test_a_seed_deals_the_same_for_good_and_as_the_command_does(pinned):
    options, puzzles = pinned["options"], pinned["puzzles"]
    dealt = [each.to_dict() for each in make24.deal(len(puzzles), **options)]
    flags = [f"--{name.replace('_', '-')}={value}".removesuffix("=True") for name, value in options.items()]
    for rows in (dealt, command_rows("deal", "-n", str(len(puzzles)), *flags)):
        assert [[row["cards"], row["target"]] for row in rows] == puzzles


def test_stored_pickles_open():
    samples = pickle.loads((RELEASED / "results-0.1.0.pickle").read_bytes())
    for result, fields in samples:
        assert fields.items() <= result.to_dict().items()
        assert repr(result)
    kinds = {type(result).__name__: result for result, _ in samples}
    assert len(kinds) == 12
    assert (kinds["Judgement"].verdict, kinds["Judgement"].value) == ("wrong_value", Fraction(41, 3))
    assert kinds["Solutions"][0].value == 24


@pytest.mark.parametrize("sample", stored("datasets.jsonl"), ids=lambda sample: str(sample["options"]))
def test_stored_datasets_are_scored_by_their_own_rules(sample):
    row = sample["row"]
    answers = [row.get("extra_info", row)["solution"], sample["wrong"]]
    columns = {name: [cell] * 2 for name, cell in row.items() if name != "prompt"}
    assert rewards.trl_reward(completions=answers, **columns) == [1, 0]
    assert make24.audit.regrade([{**row, "output": answers}]).correct_count == 1
    if "reward_model" in row:
        truth = row["reward_model"]["ground_truth"]
        assert [rewards.compute_score("make24", each, truth, row["extra_info"]) for each in answers] == [1, 0]


@pytest.mark.full
@pytest.mark.parametrize("sample", stored("datasets.jsonl"), ids=lambda sample: str(sample["options"]))
def test_datasets_keep_their_columns_and_prompts(sample):
    table = make24.datasets.to_table(1, **sample["options"])
    assert {field.name: str(field.type) for field in table.schema} == sample["types"]
    (row,) = table.to_pylist()
    may_improve = ("solution", "trace", "extra_info")
    assert all(row[name] == cell for name, cell in sample["row"].items() if name not in may_improve)

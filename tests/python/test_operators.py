"""The games with more operators, and choices of targets."""

import json
from fractions import Fraction

import pytest

import make24
from make24 import audit, rewards

MINUS_24 = "<answer>(-1)*2*3*4</answer>"


def test_a_preset_brings_its_target_and_its_red_cards():
    assert make24.solve("1158", rules="make10").value == 10
    assert make24.solve(["♥5", "K♦", 3, "2s"], rules="signed").cards == (-5, -13, 3, 2)
    assert make24.solve([2, 64], 2**64, ops="^") is None
    assert make24.solve([2, 64], 2**64, ops=["pow"], max_digits=20).expression == "2^64"
    nine = range(1, 10)
    assert make24.count_solutions(nine, 100, ops="+-,join", keep_order=True, no_brackets=True) == 11


@pytest.mark.parametrize("choice", ["±24", "24,-24", (24, -24)])
def test_either_target_wins(choice):
    assert make24.solve([-1, 2, 3, 4], choice, ops="*").target == -24
    assert make24.check([-1, 2, 3, 4], MINUS_24, choice).target_choices == (24, -24)
    assert rewards.reward([-1, 2, 3, 4], MINUS_24, choice) == 1
    assert rewards.reward([-1, 2, 3, 4], MINUS_24, 24) == 0
    assert rewards.reward([-1, 2, 3, 4], "(-1)*2=-2, 3*4=12", choice, ops="*", step_credit=1) == 0.5


def test_a_row_keeps_its_choice():
    row = {"nums": [[-1, 2, 3, 4]], "target": [24]}
    assert rewards.trl_reward(completions=[MINUS_24], **row) == [0]
    assert rewards.trl_reward(completions=[MINUS_24], **row, target_choices=[[24, -24]]) == [1]
    assert rewards.trl_reward(completions=[MINUS_24], **row, rules="signed") == [1]


def test_a_signed_deal_leaves_out_what_it_dealt():
    game = {"rules": "signed", "deck": "-4..-1,1..4", "seed": 1}
    first = make24.deal(60, **game)
    assert {dealt.target for dealt in first} == {24, -24}
    assert all(make24.check(it.cards, it.solution, it.target, rules="signed") for it in first)
    assert not {it.cards for it in first} & {it.cards for it in make24.deal(20, **game, exclude=first)}


def test_values_and_solutions_of_a_hand():
    assert [made.value for made in make24.values([2, 3])] == [-1, Fraction(2, 3), 1, Fraction(3, 2), 5, 6]
    assert make24.values([2, 3], solutions=True)[1].to_dict() == {"value": "2/3", "solution": "2/3"}
    year = make24.targets("2027", rules="year", solutions=True)
    assert (year.missing, year.max_digits, len(year.solutions)) == ((), 18, 100)
    assert all(make24.check("2027", text, target, rules="year") for target, text in year.solutions.items())


def test_no_level_is_given():
    rating = make24.rate([1, 5, 11, 13], ops="+-*/^")
    assert (rating.solvable, rating.level) == (True, None)
    with pytest.raises(make24.InputError, match="no levels"):
        make24.deal(rules="signed", level=2)


@pytest.mark.full
@pytest.mark.parametrize("rules", ["signed", "fours", "year"])
def test_a_dataset_states_its_rules_and_is_judged_by_them(rules):
    from make24 import datasets

    rows = datasets.to_table(60, rules=rules, prompt=True, trace=True).to_pylist()
    assert all("powers (2^3)" in row["prompt"] and row["trace"].isascii() for row in rows)
    assert ("24 or -24" in rows[0]["prompt"]) == (rules == "signed")
    assert "pow" in json.loads(rows[0]["make24_rules"])["ops"]
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    assert rewards.trl_reward(completions=columns["trace"], **columns) == [1] * 60


@pytest.mark.parametrize("rules", ["signed", "fours", "year"])
def test_an_audit_knows_these_rules(rules):
    rows = [{"nums": [6, 6, 6, 6], "target": 24, "response": "6+6+6+6"}]
    assert list(audit.regrade(rows, rules=rules).levels) == ["unrated"]
    assert audit.examine(rows, rules=rules).add_sub_only == (1,)

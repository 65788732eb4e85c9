import copy
import itertools
import json
import pickle
from fractions import Fraction

import numpy as np
import pytest

import make24
from support import command_rows, makes

RESULTS = {
    "solution": lambda: make24.solve([Fraction(1, 2), 12]),
    "solutions": lambda: make24.solutions([2, 4, 8, 10]),
    "check": lambda: make24.check([3, 3, 8, 8], "8/3+3+8"),
    "right check": lambda: make24.check([4, 6], "4*6"),
    "trace": lambda: make24.trace([3, 3, 8, 8], "8/(3-8/3)"),
    "hint": lambda: make24.hint([3, 3, 8, 8], reveal=5),
    "rating": lambda: make24.rate([3, 3, 8, 8]),
    "dealt": lambda: make24.deal(1, seed=1, rate=True)[0],
    "reach": lambda: make24.targets([1, 2, 3]),
    "census": lambda: make24.census(deck="1..6x4", size=2),
    "census row": lambda: make24.census_rows(deck="4..6", size=2)[2],
}


@pytest.mark.parametrize("name", RESULTS)
def test_results_are_immutable_and_pickle(name):
    result = RESULTS[name]()
    for twin in (pickle.loads(pickle.dumps(result)), copy.deepcopy(result), RESULTS[name]()):
        assert (twin, hash(twin), repr(twin), bool(twin)) == (
            result,
            hash(result),
            repr(result),
            bool(result),
        )
    row = result.to_dict()
    assert json.loads(json.dumps(row)) == row
    for field in row:
        getattr(result, field)
        with pytest.raises(AttributeError):
            setattr(result, field, None)


def test_a_solution_has_its_forms_and_steps():
    solution = make24.solve([8, 3, 8, 3])
    assert (str(solution), solution.pretty) == ("8/(3-8/3)", "8 ÷ (3 − 8 ÷ 3)")
    (row,) = command_rows("8", "3", "8", "3", "--steps")
    assert (list(solution.cards), list(solution.steps)) == (row["cards"], row["steps"][0])
    assert make24.solve([1, 1, 1, 1]) is None


def test_a_batch_solves_the_whole_deck():
    hands = list(itertools.combinations_with_replacement(range(1, 14), 4))
    found = make24.solve_batch(np.array(hands), threads=3)
    assert sum(map(bool, found)) == 1362
    assert all(makes(each.expression, hand, 24) for hand, each in zip(hands, found, strict=True) if each)
    assert found == [make24.solve(hand) for hand in hands]


def test_a_batch_takes_one_target_or_many():
    hands = [[1, 2], "3 4"]
    assert [each.value for each in make24.solve_batch(iter(hands), np.array([3, 12]))] == [3, 12]
    assert [bool(each) for each in make24.solve_batch(hands, target="12")] == [False, True]
    assert make24.solve_batch([]) == []
    with pytest.raises(make24.InputError, match="target must have 2 items, not 1"):
        make24.solve_batch(hands, [3])
    with pytest.raises(TypeError, match="item 1: the target"):
        make24.solve_batch(hands, [3, None])
    with pytest.raises(TypeError, match="hands must be a list"):
        make24.solve_batch("3388")


def test_solutions_are_listed_and_counted():
    found = make24.solutions([2, 4, 8, 10])
    assert [str(each) for each in found] == command_rows("2", "4", "8", "10", "--all")[0]["solutions"]
    assert len(found) == found.count == make24.count_solutions([2, 4, 8, 10]) == 11
    assert found.complete
    some = make24.solutions([2, 4, 8, 10], limit=2)
    assert (len(some), some.complete) == (2, False)
    assert make24.count_solutions([1, 1, 4, 6], distinct="forms") > make24.count_solutions([1, 1, 4, 6])
    assert not make24.solutions([1, 1, 1, 1])


def test_closest_rate_and_is_solvable():
    assert make24.closest([1, 1, 1, 1]).value == 4
    assert (make24.is_solvable([1, 5, 5, 5]), make24.is_solvable([1, 1, 1, 1])) == (True, False)
    assert make24.rate([3, 3, 8, 8]).level > make24.rate([1, 1, 4, 6]).level
    assert make24.rate([3, 3, 8, 8], model=1).model == 1
    with pytest.raises(make24.InputError, match="model must be"):
        make24.rate([3, 3, 8, 8], model=99)
    unrated = make24.rate([1, 1, 1, 1])
    assert (unrated.solvable, unrated.score, unrated.level) == (False, None, None)


def test_targets_of_a_hand():
    reach = make24.targets([2, 3], range(1, 7))
    assert (reach.reachable_count, reach.missing, reach.targets) == (3, (2, 3, 4), "1..6")
    assert make24.targets([2, 3]).targets == "1..100"
    assert make24.first_missing([1, 2, 3, 4]) == 29


def test_census_of_the_classic_deck():
    totals = make24.census()
    assert (totals.hand_count, totals.solvable_count, totals.solution_count) == (1820, 1362, None)
    assert totals.solvable_chance == Fraction(217817, 270725)
    assert make24.census(deck="1..10", count=True).solvable_count == 566
    rows = make24.census_rows(targets="20..24", count=True)
    assert len(rows) == 5 * 1820
    assert sum(row.count for row in rows) == make24.census(targets="20..24", count=True).solution_count
    assert all(makes(row.solution, row.cards, row.target) for row in rows if row.solvable)
    with pytest.raises(make24.InputError, match="deck"):
        make24.census(deck="1..2x1")

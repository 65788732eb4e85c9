import itertools
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import make24


@pytest.mark.parametrize(
    "cards",
    [
        [3, 3, 8, 8],
        (3, 3, 8, 8),
        "3 3 8 8",
        "3388",
        "[3, 3, 8, 8]",
        "３，３，８，８",
        ["3", "♠3", " 8", "8"],
        [3.0, Fraction(6, 2), Decimal("8"), np.int8(8)],
        np.array([3, 3, 8, 8]),
        np.array([3, 3, 8, 8], dtype=np.uint64),
        np.array([3, 3, 8, 8], dtype=np.float32),
        np.array(["3", "3", "8", "8"]),
        np.array([3, 3, 8, 8], dtype=object),
    ],
)
def test_hands_of_every_kind_are_read(cards):
    solution = make24.solve(cards, np.int64(24))
    assert (solution.cards, solution.expression) == ((3, 3, 8, 8), "8/(3-8/3)")
    assert {type(card) for card in solution.cards} == {int}


@pytest.mark.parametrize(
    ("given", "exact"),
    [
        (0.5, Fraction(1, 2)),
        (np.float32(-2.25), Fraction(-9, 4)),
        (Decimal("0.1"), Fraction(1, 10)),
        ("0.1", Fraction(1, 10)),
        ("1/3", Fraction(1, 3)),
        (Fraction(-1, 3), Fraction(-1, 3)),
        (2**53 + 1, 2**53 + 1),
        (np.uint64(2**64 - 1), 2**64 - 1),
        (10**100 - 1, 10**100 - 1),
    ],
)
def test_numbers_stay_exact(given, exact):
    solution = make24.solve([given], given)
    assert (solution.cards, solution.target, solution.value) == ((exact,), exact, exact)
    assert make24.check([given], "", given).cards == (exact,)


@pytest.mark.parametrize(
    "bad", [True, np.True_, None, 1j, [3], b"3", object()], ids=lambda bad: type(bad).__name__
)
def test_what_is_no_number_raises(bad):
    with pytest.raises(TypeError, match="a card must be an int, a Fraction or a string, not"):
        make24.check([3, 3, 8, bad], "8/(3-8/3)")
    with pytest.raises(TypeError, match="the target must be"):
        make24.check([3, 3, 8, 8], "8/(3-8/3)", target=bad)
    with pytest.raises(TypeError, match="the target must be"):
        make24.solve([3, 3, 8, 8], bad)


@pytest.mark.parametrize(
    "bad",
    [
        0.1,
        1 / 3,
        float("nan"),
        float("inf"),
        np.float32(0.1),
        2.0**53,
        1e30,
        Decimal("NaN"),
        Decimal("1e999999999"),
    ],
)
def test_inexact_numbers_raise(bad):
    with pytest.raises(make24.InputError, match="must be an exact number"):
        make24.solve([1, bad])


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([], "card"),
        ("", "card"),
        ([1] * 65, "64"),
        (itertools.count(), "64"),
        ([10**100], "100 digits"),
        ([1 << 100_000], "100 digits"),
        (["x"], "x"),
        (["1/0"], "denominator"),
        ("3 3 8 \ud800", "\ufffd"),
    ],
    ids=range(9),
)
def test_bad_hands_name_their_cause(cards, cause):
    with pytest.raises(ValueError, match=cause):
        make24.solve(cards)


@pytest.mark.parametrize("cards", [None, 3388, b"3388", {3: 2, 8: 2}, float("nan")])
def test_what_is_no_hand_raises(cards):
    with pytest.raises(TypeError, match="the cards must be a list or a string"):
        make24.solve(cards)


def test_a_target_may_be_typed_but_not_contradicted():
    assert make24.solve("1 2 3 -> 7").target == make24.solve("1 2 3 = 7", 7).target == 7
    with pytest.raises(make24.InputError, match=r"7.*24"):
        make24.solve("1 2 3 = 7", 24)


def test_rules_are_keywords():
    assert make24.solve([3, 3, 8, 8], intermediates="integers") is None
    assert make24.solve([3, 3, 8, 8], rules="school") is None
    assert make24.solve([3, 3, 8, 8], rules="school", use="any").expression in ("3*8", "8*3")
    assert make24.solve([4, 6], ops="+-") is make24.solve([4, 6], ops=["add", "sub"]) is None
    assert make24.solve([1, 25], keep_order=True) is None
    assert make24.solve("K Q 4", faces=10).cards == (10, 10, 4)
    assert make24.solve([4, 6], rules=None, threads=None).value == 24


@pytest.mark.parametrize(
    ("options", "kind", "cause"),
    [
        ({"rules": "poker"}, make24.InputError, "^rules: .*poker.*classic"),
        ({"ops": "%"}, make24.InputError, "^ops: "),
        ({"method": "guess"}, make24.InputError, "^method: "),
        ({"lang": "xx"}, make24.InputError, "lang"),
        ({"time_limit": -1}, make24.InputError, "time_limit"),
        ({"time_limit": float("nan")}, make24.InputError, "time_limit"),
        ({"memory_limit": "lots"}, make24.InputError, "memory_limit.*512MiB"),
        ({"threads": 0}, make24.InputError, "threads"),
        ({"keep_order": "no"}, TypeError, "keep_order"),
        ({"taget": 10}, TypeError, "taget"),
        ({"targets": 10}, TypeError, "targets"),
    ],
)
def test_bad_keywords_name_themselves(options, kind, cause):
    with pytest.raises(kind, match=cause):
        make24.solve([4, 6], **options)

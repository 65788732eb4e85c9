import json
import random
from fractions import Fraction

import pytest

import make24
from support import FAR_TARGET, HUGE_HAND, ROOT

HAND = [4, 4, 6, 8]
RIGHT = "(4+8)*(6-4)"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (RIGHT, "correct"),
        ("<think>4*6?</think><answer>（4＋8）×（6－4）</answer>", "correct"),
        ("1*2*3*4", "extra_cards"),
        ("4*6", "missing_cards"),
        ("4+4+6+8", "wrong_value"),
        ("9**9**9**9", "operator_not_allowed"),
        ("no solution", "gave_up"),
        ("", "no_answer"),
        (None, "no_answer"),
        ("\ud83d", "no_answer"),
        ("1+" * 2**20, "too_long"),
        ("thinking " * 5000 + f"<answer>{RIGHT}</answer>", "correct"),
        (RIGHT.encode(), "correct"),
        ([{"role": "assistant", "content": RIGHT}], "correct"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_any_text_gets_a_verdict(text, verdict):
    checked = make24.check(HAND, text)
    assert (checked.verdict, checked.correct, bool(checked)) == (verdict, *[verdict == "correct"] * 2)
    assert checked.message
    assert make24.check_batch([HAND], [text]) == [checked]
    assert make24.trace(HAND, text).verdict == verdict


def test_the_shared_cases_get_their_verdicts():
    cases = [
        json.loads(line) for line in (ROOT / "tests/judge/answers.jsonl").read_text("utf-8").splitlines()
    ]
    plain = [case for case in cases if not case.get("flags")]
    assert len(plain) > 50
    for case in plain:
        assert (
            make24.check(case["cards"], case["answer"], case.get("target", 24)).verdict == case["verdict"]
        ), case


def test_spans_index_the_string_even_past_lone_surrogates():
    text = "😀 \ud800\udc00\udfff 所以 <answer>(4+8)*(6-5)</answer>"
    checked = make24.check(HAND, text)
    assert (text[slice(*checked.answer_span)], text[slice(*checked.span)]) == ("(4+8)*(6-5)", "5")
    assert checked.marking == "tags"


def test_fields_options_and_languages():
    checked = make24.check([3, 3, 8, 8], "8/3+3+8", 24)
    assert (checked.value, checked.to_dict()["value"]) == (Fraction(41, 3), "41/3")
    assert make24.check(HAND, "(4+8)×(6−4)", strict=True).verdict == "not_plain"
    assert (
        make24.check([3, 3, 8, 8], make24.solve([3, 3, 8, 8]), rules="school").verdict == "step_not_allowed"
    )
    assert not make24.check(HAND, "4*6", lang="zh").message.isascii()
    with pytest.raises(TypeError, match="an answer must be a string"):
        make24.check(HAND, [RIGHT, RIGHT])


def test_a_claim_of_no_solution_is_searched_as_long_as_allowed():
    assert make24.check([1, 1, 1, 1], "no solution").correct
    assert make24.check(HUGE_HAND[:8], "no solution", FAR_TARGET).correct
    assert make24.check(HUGE_HAND, "no solution", FAR_TARGET, time_limit=0.01).verdict == "unknown"


def test_a_batch_agrees_with_single_checks_on_any_threads():
    draw = random.Random(1)
    pieces = ["4", "4", "6", "8", *"+-*/()= ", "<answer>", "</answer>", "\ud800", "\0", "\n", RIGHT]
    texts = ["".join(draw.choices(pieces, k=draw.randrange(12))) for _ in range(3000)]
    single = [make24.check(HAND, text, strict=True) for text in texts]
    assert len({checked.verdict for checked in single}) > 4
    assert make24.check_batch([HAND] * 3000, texts, strict=True, threads=4) == single
    with pytest.raises(make24.InputError, match="answers must have 2 items, not 1"):
        make24.check_batch([HAND, HAND], [RIGHT])


def test_trace_labels_each_step():
    traced = make24.trace([1, 2, 7, 12], "2 + 7 = 9 (left: 1 9 12)\n12 - 9 = 3 (left: 1 4)\n")
    assert [(step.left_correct, sorted(step.left)) for step in traced.steps] == [
        (True, [1, 9, 12]),
        (False, [1, 3]),
    ]
    assert (traced.solvable, traced.steps[1].solvable, traced.first_fatal) == (True, False, 1)


def test_hints_follow_the_steps():
    after = make24.hint([3, 3, 8, 8], after="8/3", reveal=5)
    assert (after.solvable, sorted(after.left), after.solution) == (True, [Fraction(8, 3), 3, 8], "8/(3-8/3)")
    assert make24.hint([3, 3, 8, 8], after="8+3").undo == 1
    assert make24.hint([3, 3, 8, 8]).solution is None
    with pytest.raises(make24.InputError, match="7"):
        make24.hint([3, 3, 8, 8], after="8+7")
    with pytest.raises(make24.InputError, match="reveal must be from 1 to 5"):
        make24.hint([3, 3, 8, 8], reveal=6)

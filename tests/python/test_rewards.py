import functools
import json
import pickle
import random

import numpy as np
import pytest

import make24
from make24 import rewards

HAND = [4, 4, 6, 8]
RIGHT, WRONG = "<answer>(4+8)×(6−4)</answer>", "<answer>4+4+6+8</answer>"
STEPS = "4 + 8 = 12 (left: 4 6 12)\n6 - 4 = 2 (left: 2 12)\n"


def as_trl(reward, completions, **columns):
    """The call in `GRPOTrainer._calculate_rewards`."""
    extras = {"trainer_state": object(), "log_extra": print, "log_metric": print}
    ids = [[1, 2]] * len(completions)
    return reward(
        prompts=["?"] * len(completions), completions=completions, completion_ids=ids, **columns, **extras
    )


def as_verl(ground_truth, extra_info, solution=RIGHT, **options):
    """The call in verl's reward managers."""
    return rewards.compute_score(
        data_source="countdown",
        solution_str=solution,
        ground_truth=ground_truth,
        extra_info=extra_info,
        **options,
    )


@pytest.mark.parametrize("column", ["nums", "numbers"])
def test_trl_scores_strings_and_chats(column):
    assert as_trl(rewards.trl_reward, [RIGHT, WRONG], **{column: [HAND] * 2}, target=[24, 22]) == [1.0, 1.0]
    chats = [
        [{"role": "assistant", "content": RIGHT}],
        [{"role": "assistant", "content": [{"type": "text", "text": RIGHT}]}],
        [{"role": "assistant", "content": WRONG}, {"role": "tool", "content": RIGHT}],
        [{"role": "assistant", "content": RIGHT}, {"role": "assistant", "content": WRONG}],
    ]
    assert as_trl(rewards.trl_reward, chats, **{column: np.array([HAND] * 4)}) == [1.0, 1.0, 0.0, 0.0]


@pytest.mark.parametrize(("credit", "partial"), [({"format_credit": 0.1}, 0.1), ({"step_credit": 0.5}, 0.25)])
def test_partial_credit_is_no_part_of_verls_accuracy(credit, partial):
    wrong = f"<answer>{STEPS}12 + 2 = 14</answer>"
    assert as_verl({"nums": HAND}, {}, wrong, **credit) == {"score": partial, "acc": 0.0}
    assert as_verl({"nums": HAND}, {}, RIGHT, **credit) == {"score": 1.0, "acc": 1.0}
    assert as_verl({"nums": HAND}, {}, "", **credit) == {"score": 0.0, "acc": 0.0}


def test_verl_gets_a_plain_score_where_there_is_no_partial_credit():
    for options in ({}, {"format_credit": 0, "step_credit": 0.0}, {"strict": False}):
        scores = [as_verl({"nums": HAND}, {}, each, **options) for each in (RIGHT, WRONG)]
        assert scores == [1.0, 0.0]
        assert {type(score) for score in scores} == {float}


def test_no_completion_makes_a_reward_raise():
    odd = [
        None,
        "",
        [],
        {},
        [{}],
        [{"role": "assistant"}],
        [{"content": None}],
        [1, 2],
        24,
        b"\xff",
        "\ud800",
    ]
    odd += ["9**9**9**9", "(" * 10**5, "9" * 10**5, "4/(4-4)", "__import__('os')", "1*2*3*4", float("nan")]
    reward = rewards.make_trl_reward(step_credit=0.5)
    assert as_trl(reward, odd, nums=[HAND] * len(odd)) == [0.0] * len(odd)


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"question": ["Make 24 out of a four and a six"]}, "cards_column"),
        ({"nums": [HAND], "numbers": [HAND]}, "nums.*numbers"),
        ({"nums": [[]]}, "item 0: "),
        ({"nums": [HAND], "target": [None]}, "item 0: the target"),
        ({"nums": [HAND], "target": [float("nan")]}, "blank"),
        ({"nums": [HAND], "target": [1 / 3]}, "exact"),
        ({"nums": [HAND], "target": [24, 24]}, "target must have 1 items, not more"),
        ({"nums": [HAND], "make24_rules": ["poker"]}, "make24_rules"),
    ],
)
def test_bad_puzzle_data_raises(columns, cause):
    with pytest.raises((make24.InputError, TypeError), match=cause):
        as_trl(rewards.trl_reward, [""], **columns)


def test_credit_and_strictness_are_options():
    texts = [RIGHT, WRONG, "4+4+6+8", "<answer>hm</answer>", "(4+8)*(6-4)"]
    scores = functools.partial(as_trl, completions=texts, nums=[HAND] * 5)
    assert scores(rewards.trl_reward) == [1, 0, 0, 0, 1]
    assert scores(functools.partial(rewards.trl_reward, format_credit=0.1)) == [1, 0.1, 0, 0, 1]
    assert scores(rewards.make_trl_reward(require_mark=True)) == [1, 0, 0, 0, 0]
    assert scores(rewards.make_trl_reward(target=22)) == [0, 1, 1, 0, 0]
    strict = pickle.loads(pickle.dumps(rewards.make_trl_reward(strict=True, name="exact")))
    assert (scores(strict), strict.__name__) == ([0, 0, 0, 0, 1], "exact")
    for bad in ({"format_credit": 1}, {"step_credit": float("nan")}, {"rules": "poker"}):
        with pytest.raises(make24.InputError):
            rewards.make_trl_reward(**bad)


def test_rows_carry_their_rules():
    columns = {"nums": [HAND] * 3, "make24_rules": [json.dumps({"use": "any"}), None, "countdown"]}
    assert as_trl(rewards.trl_reward, ["4*6"] * 3, **columns) == [1, 0, 1]
    assert as_trl(rewards.trl_reward, ["4*6"] * 3, **columns, ops=["*", "*", "+"]) == [1, 0, 0]
    assert as_trl(rewards.make_trl_reward(rules="classic"), ["4*6"] * 3, **columns) == [0, 0, 0]


def test_a_pattern_takes_the_puzzle_out_of_the_prompt():
    reward = rewards.make_trl_reward(pattern=r"(?P<cards>\[.*\]) to get (?P<target>\d+)")
    prompts = [[{"role": "user", "content": f"Use {HAND} to get 22."}]] * 2
    assert reward(prompts=prompts, completions=[WRONG, RIGHT]) == [1, 0]


@pytest.mark.parametrize(
    ("ground_truth", "extra_info"),
    [
        ({"numbers": np.array(HAND), "target": np.int64(22)}, {"num_turns": None}),
        ('{"nums": [4, 4, 6, 8], "target": 22}', None),
        ({"nums": HAND}, {"target": 22}),
        ({"target": 22}, {"nums": HAND}),
        (HAND, {"target": 22}),
        (np.array(HAND), {"nums": HAND, "target": 22}),
        ("4 4 6 8 = 22", {}),
        ("22", {"numbers": HAND}),
        ("8+6+4+4", {"metadata": {"numbers": HAND, "target": 22}}),
    ],
    ids=range(9),
)
def test_verl_finds_the_puzzle(ground_truth, extra_info):
    assert (as_verl(ground_truth, extra_info, WRONG), as_verl(ground_truth, extra_info, RIGHT)) == (1.0, 0.0)


def test_verl_takes_options_and_refuses_bad_data():
    assert (
        as_verl(
            {"nums": HAND}, {}, WRONG, format_credit=0.2, reward_router_address="", reward_model_tokenizer=0
        )["score"]
        == 0.2
    )
    for ground_truth in (
        24,
        "24",
        None,
        {},
        {"target": 24},
        {"nums": HAND, "target": None},
        "4*6",
        "{broken",
    ):
        with pytest.raises((make24.InputError, TypeError)):
            as_verl(ground_truth, {})
    with pytest.raises(TypeError, match="fromat_credit"):
        as_verl({"nums": HAND}, {}, fromat_credit=0.2)


def test_reasoning_gym_and_tree_of_thoughts_shapes():
    entry = {"question": "?", "answer": "(4+8)*(6-4)", "metadata": {"numbers": HAND}}
    assert [rewards.reasoning_gym_score(text, entry) for text in (entry["answer"], "1*2*3*4", None)] == [
        1,
        0,
        0,
    ]
    output = STEPS + "2 * 12 = 24 (left: 24)\nAnswer: (6 - 4) * (4 + 8) = 24"
    assert (rewards.tot_score("4 4 6 8", output), rewards.tot_score("4 4 6 9", output)) == (
        {"r": 1},
        {"r": 0},
    )


def test_steps_earn_reward_until_one_fails():
    assert rewards.step_rewards(HAND, STEPS + "12 * 2 = 24 (left: 24)") == [1, 1, 1]
    assert rewards.step_rewards(HAND, STEPS + "12 + 2 = 14 (left: 14)") == [1, 1, 0]
    assert rewards.step_rewards(HAND, STEPS.replace("4 6 12", "4 12")) == [0, 0]
    assert rewards.step_rewards(HAND, STEPS.replace("= 12", "= 13")) == [0, 0]
    assert rewards.reward(HAND, STEPS, step_credit=0.5) == 0.25
    assert rewards.reward(HAND, STEPS * 20, step_credit=0.5) <= 0.25


def test_steps_that_join_nothing_earn_nothing():
    assert rewards.step_rewards(HAND, "+4 = 4\n" + STEPS) == [1, 1]
    assert rewards.reward(HAND, "+4 = 4\n" * 3, step_credit=0.5) == 0
    draw = random.Random(1)
    lines = ["+4 = 4", "--4 = 4", "(4) = 4", "+12 = 12", "+24 = 24", "4 + 8 = 12", "6 - 4 = 2", "12 * 2 = 24"]
    for _ in range(500):
        text = "\n".join(draw.choices(lines, k=draw.randrange(1, 9)))
        joins = sum(line in text for line in lines[-3:])
        assert sum(rewards.step_rewards(HAND, text, use=draw.choice(["all", "any"]))) <= joins, text


@pytest.mark.parametrize(
    "text",
    [
        "24",
        "<answer>24</answer>",
        "<answer>4+4+6+8 = 24</answer>",
        "<answer>4*6</answer> 4 8",
        "<answer>4*6 + 0*(4+8)</answer>",
        "<answer>4*6 # 4 8</answer>",
        "<answer>4*6 if 4 else 8</answer>",
        "<answer>48/(6-4)</answer>",
        "<answer>4*6+4//8</answer>",
        "<answer>4+4+6+8 or (4+8)*(6-4)</answer>",
        "<answer>(4+8)*(6-4) or no solution</answer>",
        "<answer>4+8=12, 12+12=24</answer>",
        "<answer>4+4=8, 8+8=18, 18+6=24</answer>",
        "<answer>no solution</answer>",
        RIGHT + WRONG,
        f"<think>{RIGHT}</think>{WRONG}",
    ],
)
def test_a_cheat_earns_no_full_marks(text):
    assert rewards.reward(HAND, text) == 0
    assert rewards.reward(HAND, text, format_credit=0.2, step_credit=0.8) < 1


def test_trl_can_tell_two_rewards_apart():
    # TRL names a `functools.partial` after the function inside it.
    made = [rewards.make_trl_reward(), rewards.make_trl_reward(name="strict", strict=True)]
    assert not any(isinstance(reward, functools.partial) for reward in made)
    assert [reward.__name__ for reward in made] == ["make24_reward", "strict"]


def test_what_else_a_trainer_passes_is_ignored():
    others = {"environments": [], "weights": [1, 2, 3], "self": [0], "stream": iter(int, 1), "step": 3}
    assert as_trl(rewards.trl_reward, [RIGHT], nums=[HAND], **others) == [1]


@pytest.mark.parametrize(
    "row",
    [
        {"nums": HAND, "extra_info": {"target": 22}},
        {"nums": HAND, "reward_model": {"ground_truth": '{"target": 22}'}},
        {"metadata": {"numbers": HAND}, "Target": 22},
        {"metadata": {"numbers": HAND}, "ground_truth": {"target": 22}},
        {"nums": HAND, "ground_truth": 22},
        {"extra_info": {"nums": HAND}, "reward_model": {"ground_truth": "22"}},
        {"nums": HAND, "gts": "{'target': 22}"},
    ],
    ids=range(7),
)
def test_a_target_kept_apart_from_its_cards_is_found(row):
    columns = {name: [cell] * 2 for name, cell in row.items()}
    assert as_trl(rewards.trl_reward, [WRONG, RIGHT], **columns) == [1, 0]
    assert make24.audit.regrade([{**row, "output": WRONG}]).accuracy == 1


def test_trls_log_can_be_regraded():
    reward, log = rewards.make_trl_reward(log_puzzles=True, format_credit=0.1, use="any"), {}
    completions = ["4*6", WRONG, "3388", "1/2"]
    columns = {"nums": [HAND, HAND, [3388], ["1/2", -3]], "target": [24, 24, 3388, "1/2"]}
    log["make24_reward"] = reward(completions=completions, log_extra=log.__setitem__, **columns)
    log["completion"] = completions
    report = make24.audit.regrade(
        [dict(zip(log, cells, strict=True)) for cells in zip(*log.values(), strict=True)]
    )
    assert (report.correct_count, report.stored.correct_count, report.disagreements) == (3, 3, ())


@pytest.mark.parametrize("answer", ["1", "24", "-1", "(4)", "0.5", "-0.5", "24 = 24", "no solution"])
def test_format_credit_needs_a_calculation(answer):
    assert rewards.reward(HAND, f"<answer>{answer}</answer>", format_credit=0.1) == 0
    assert rewards.reward(HAND, "<answer>8/4</answer>", format_credit=0.1) == 0.1


def test_a_row_of_another_task_gets_none():
    assert as_trl(rewards.trl_reward, [RIGHT] * 2, nums=[None, HAND], target=[None, 24]) == [None, 1]
    assert as_trl(rewards.trl_reward, [RIGHT], nums=[None], target=["Paris"], answer=["42"]) == [None]
    assert as_trl(rewards.trl_reward, [RIGHT] * 2, metadata=[{"word": "a"}, {"numbers": HAND}]) == [None, 1]
    assert as_trl(rewards.trl_reward, [RIGHT], metadata=[{"word": "a", "numbers": None}]) == [None]
    reward = rewards.make_trl_reward(pattern=r"(?P<cards>\[.*\])")
    assert reward(prompts=["Hello", f"Use {HAND}"], completions=[RIGHT] * 2) == [None, 1]


def test_trl_is_sent_the_accuracy_and_the_share_of_every_verdict():
    metrics, reward = {}, rewards.make_trl_reward(name="r", format_credit=0.5)
    completions, hands = [RIGHT, WRONG, WRONG, "", ""], [HAND] * 4 + [None]
    reward(completions=completions, nums=hands, log_metric=metrics.__setitem__)
    shares = {"r/verdicts/correct": 0.25, "r/verdicts/wrong_value": 0.5, "r/verdicts/no_answer": 0.25}
    assert {name: share for name, share in metrics.items() if share} == {"r/accuracy": 0.25, **shares}
    assert metrics["r/verdicts/gave_up"] == 0


@pytest.mark.parametrize(
    "prompt",
    [
        "User: Answer in tags, for example <answer> 4 + 4 </answer>.\nAssistant: Let me see.\n<think>",
        "<|im_start|>user\nFor example <answer> 4 + 4 </answer>.<|im_end|>\n<|im_start|>assistant\n<think>",
    ],
)
def test_tinyzero_gives_the_prompt_too_and_takes_a_float(prompt):
    truth = {"numbers": np.array(HAND), "target": 24}
    score = functools.partial(rewards.compute_score, ground_truth=truth, format_credit=0.1)
    replies = [f"Hm.</think>{RIGHT}<|endoftext|>", f"Hm.</think>{WRONG}", "Hm."]
    assert [score(solution_str=prompt + reply) for reply in replies] == [1, 0.1, 0]


def test_verl_scores_a_batch():
    batch = {"data_sources": np.array(["a", "b"]), "solution_strs": [RIGHT, WRONG], "extra_infos": [{}, None]}
    assert rewards.compute_score(**batch, ground_truths=[{"nums": HAND}] * 2) == [1, 0]
    with pytest.raises(make24.InputError, match="ground_truths must have 2 items"):
        rewards.compute_score(**batch, ground_truths=[HAND])
    with pytest.raises(TypeError, match="ground_truth"):
        rewards.compute_score(solution_str=RIGHT)


@pytest.mark.parametrize("other", [{"ground_truth": ["3, 4", None]}, {"input": ["3 1 2", None]}])
def test_another_tasks_numbers_are_no_cards(other):
    rows = {"nums": [None, [4, 6]], "target": [None, 24], **other}
    assert rewards.trl_reward(completions=["a", "4*6"], **rows) == [None, 1]


@pytest.mark.parametrize(
    ("name", "value"),
    [("format_credit", "a"), ("require_mark", "no"), ("cards_column", 3), ("name", 3), ("pattern", "(")],
)
def test_a_bad_option_of_a_reward_is_named_at_once(name, value):
    with pytest.raises((TypeError, make24.InputError), match=name):
        rewards.make_trl_reward(**{name: value})

import copy
import inspect
import pickle
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

import make24
from make24.env import Env, TrlEnv
from support import FAR_TARGET, HUGE_HAND


def started(cards, target=24, **options):
    env = Env(**options)
    env.reset(options={"cards": cards, "target": target})
    return env


def verdicts(env, *actions):
    return [env.step(action)[4]["verdict"] for action in actions]


def test_a_game_of_moves():
    env = Env()
    observation, info = env.reset(options={"cards": [8, 3, 8, 3]})
    assert "[8, 3, 8, 3]" in observation
    assert info == {"cards": (8, 3, 8, 3), "target": 24, "left": (3, 3, 8, 8), "turn": 0, "verdict": None}
    assert env.step("8 + 3")[:4] == ("8 + 3 = 11 (left: 3 8 11)", 0.0, False, False)
    assert env.step("Undo.")[0] == "Took back 8 + 3 = 11 (left: 3 3 8 8)"
    assert env.step("8/3")[4]["left"] == (Fraction(8, 3), 3, 8)
    assert env.step("<think>3 + 8?</think> Next: <answer>3 − 8/3</answer>")[4]["left"] == (Fraction(1, 3), 8)
    assert env.step("8 * (1/3)")[0] == "8 * (1/3) = 8/3 (left: 8/3)\nThat is not the target."
    assert verdicts(env, [{"role": "assistant", "content": "撤销"}]) == ["undo"]
    assert env.step("8 ÷ (1/3) = 24")[:4] == ("8 / (1/3) = 24\nCorrect: 8/(3-8/3) = 24", 1.0, True, False)
    assert env.step("8/(3-8/3)")[:4] == ("The game is over.", 0.0, True, False)


def test_a_refused_turn_is_spent_and_changes_nothing():
    env = started([4, 4, 6, 8], max_turns=7)
    actions = ["5+5", "6+6", "4+8=13", "4+8, 6-4", "4+4+6+8", "hm"]
    expected = ["extra_cards", "extra_cards", "false_equality", "several_moves", "wrong_value", "no_answer"]
    assert verdicts(env, *actions) == expected
    observation, reward, terminated, truncated, info = env.step("undo")
    assert (reward, terminated, truncated, info["left"], info["turn"]) == (0, False, True, (4, 4, 6, 8), 7)
    assert observation.endswith("No turns are left.")
    assert env.step("(4+8)*(6-4)")[1:4] == (0, False, True)


def test_whatever_wins_is_taken():
    assert verdicts(started([4, 4, 6, 8]), "4+4", "(4+8)*(6-4)") == ["legal", "correct"]
    assert verdicts(started([4, 4, 6, 8]), "4+8", "12*(6-4)") == ["legal", "correct"]


def test_a_game_of_answers():
    env = started([4, 4, 6, 8], mode="answers")
    assert env.step("4+4+6+8")[:4] == ("This makes 22, not 24.\nTry again.", 0.0, False, False)
    assert verdicts(env, "4+8") == ["missing_cards"]
    assert copy.deepcopy(env).step("4")[1:4] == (0.0, False, True)
    assert env.step("<answer>(4+8)*(6-4)</answer>")[1:4] == (1.0, True, False)


@pytest.mark.parametrize("mode", ["moves", "answers"])
def test_a_claim_of_no_solution_ends_the_game(mode):
    assert started([1, 1, 1, 1], mode=mode).step("No solution.")[1:4] == (1.0, True, False)
    assert started([3, 3, 8, 8], mode=mode).step("No solution.")[1:4] == (0.0, True, False)
    open_claim = started(HUGE_HAND, FAR_TARGET, mode=mode, time_limit=0.05).step("no solution")
    assert (open_claim[1], open_claim[2], open_claim[4]["verdict"]) == (0.0, True, "unknown")


@pytest.mark.parametrize(
    ("cards", "target", "rules", "refused", "moves"),
    [
        ([3, 8, 8], 8, {"rules": "school"}, "3-8", None),
        ([2, 3, 4, 9], 6, {"use": "any"}, "2^3", ["2*3"]),
        ([4, 2, 6], 12, {"keep_order": True}, "4*6", ["4-2", "2*6"]),
        ([4, 2, 2], 24, {"ops": "+,-,*,/,!"}, "sqrt(4)", ["2-2", "4+0", "4!"]),
        ([4, 9, 8], 26, {"ops": "+,*,sqrt"}, "9-8", ["sqrt(9)*8", "24+sqrt(4)"]),
        ([2, 4, 1], 24, {"ops": "+,*,join"}, "2-1", ["24", "24*1"]),
        ([-3, 4, 2], "±24", {}, "5*4", ["4*2", "-3*8"]),
        ([4, 5, 4], 24, {"no_brackets": True}, "(4+4)*5", ["4*5", "20+4"]),
        ([-3, 8, -1], 24, {}, "3*1", ["(-3)*8", "-24 * -1"]),
    ],
)
def test_moves_obey_the_rules(cards, target, rules, refused, moves):
    env = started(cards, target, **rules)
    assert env.step(refused)[4]["verdict"] not in ("legal", "correct")
    if moves:
        assert verdicts(env, *moves) == ["legal"] * (len(moves) - 1) + ["correct"]


def test_undo_takes_back_a_whole_move():
    env = started([4, 9, 8], ops="+,*,sqrt")
    env.step("sqrt(9) + sqrt(4)")
    assert env.step("undo")[4]["left"] == (4, 8, 9)


@pytest.mark.parametrize("rules", [{}, {"rules": "school"}, {"use": "any"}, {"ops": "+*"}])
def test_plain_moves_are_read_as_any_others_are(rules):
    chance = random.Random(1)
    for seed in range(40):
        plain, spelt = Env(**rules), Env(**rules)
        left = plain.reset(seed=seed)[1]["left"]
        spelt.reset(seed=seed)
        for _ in range(6):
            a, b = (chance.choice([abs(int(number)) for number in left]) for _ in "ab")
            op, sign = chance.choice(["+＋", "-−", "*×", "/÷"])
            turn = plain.step(f"{a} {op} {b}")
            assert turn[1:] == spelt.step(f"{a} {sign} {b}")[1:]
            left = turn[4]["left"]


@pytest.mark.parametrize("mode", ["moves", "answers"])
def test_no_action_raises(mode):
    odd = [None, 7, object(), b"\xff", "\ud800", "", "(" * 10**5, "9" * 10**5, "1+" * 2**20, "9**9**9", "4/0"]
    odd += [[{"content": None}], "<answer>", "=", "+", "9" * 19 + "*4", "4 + 8 = ", "\0"]
    env = started([4, 4, 6, 8], mode=mode, max_turns=99)
    assert [env.step(action)[1:4] for action in odd] == [(0.0, False, False)] * len(odd)


def test_a_seed_decides_this_puzzle_and_the_next():
    def puzzles(env, seed):
        return [env.reset(seed=seed)[1]["cards"], *(env.reset()[1]["cards"] for _ in range(5))]

    assert puzzles(Env(), 3) == puzzles(Env(), 3) == puzzles(Env(seed=3), None) != puzzles(Env(), 4)
    assert len(set(puzzles(Env(), 3))) == 6


def test_seeds_draw_sizes_and_kinds_in_their_shares():
    env = Env(size="3..4", unsolvable=0.25, split="test", shuffle=True, targets="1..50")
    infos = [env.reset(seed=seed)[1] for seed in range(400)]
    assert 160 < Counter(len(info["cards"]) for info in infos)[3] < 240
    assert 70 < sum(not make24.is_solvable(info["cards"], info["target"]) for info in infos) < 130
    assert any(info["cards"] != info["left"] for info in infos)
    env = Env(mix={1: 0.5, 5: 0.5})
    assert {make24.rate(env.reset(seed=seed)[1]["cards"]).level for seed in range(12)} == {1, 5}
    env = Env(size="1..2")
    assert {len(env.reset(seed=seed)[1]["cards"]) for seed in range(8)} == {2}


def test_a_pickle_goes_on_where_it_was():
    env = Env(seed=5, lang="zh", exclude=["1 2 3 4"])
    assert pickle.loads(pickle.dumps(env)).reset() == copy.copy(env).reset()
    env.reset(options={"nums": [3, 3, 8, 8, 1], "make24_rules": '{"use": "any"}'})
    verdicts(env, "3+3", "hm", "8/8")
    twin = pickle.loads(pickle.dumps(env))
    assert [twin.step(it) for it in ("undo", "undo", "3*8")] == [
        env.step(it) for it in ("undo", "undo", "3*8")
    ]
    assert twin.reset() == env.reset()


def test_many_run_side_by_side():
    def play(seed):
        env = Env()
        cards = env.reset(seed=seed)[1]["cards"]
        return sum(env.step(step)[1] for step in make24.solve(cards).steps)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, range(60))) == [1.0] * 60


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Env(mode="chat"), "mode"),
        (lambda: Env(max_turns=0), "max_turns"),
        (lambda: Env(tries=3), "tries"),
        (lambda: Env().reset(seed=-1), "seed"),
        (lambda: Env().reset(options=[1, 2]), "options"),
        (lambda: Env().reset(options={"cards": []}), "cards"),
        (lambda: Env().step("1+1"), "reset"),
        (lambda: TrlEnv(mode="moves"), "mode"),
        (lambda: TrlEnv().reset(prompt="Hello"), "no puzzle"),
    ],
)
def test_a_bad_argument_is_named(call, cause):
    with pytest.raises((make24.Error, TypeError), match=cause):
        call()


def test_trl_finds_three_tools():
    public = [name for name, _ in inspect.getmembers(TrlEnv, inspect.isfunction) if name[0] != "_"]
    assert public == ["combine", "get_reward", "reset", "submit", "undo"]


def test_the_tools_play_a_row():
    env = TrlEnv()
    assert env.reset(
        prompt=[{"role": "user", "content": "Make 24."}], nums=[3, 3, 8, 8], solution="?"
    ).startswith("\nCall")
    assert env.combine(8, "+", 3) == "8 + 3 = 11 (left: 3 8 11)"
    assert env.undo().endswith("(left: 3 3 8 8)")
    for odd in [
        (None, None, None),
        ([], {}, 10**5000),
        ("8", "%", "3"),
        ("8", "+"),
        ("8", "!", "3"),
        ("\ud800", "+", "3"),
    ]:
        assert env.combine(*odd).endswith("(left: 3 3 8 8)")
    assert env.submit("8+3").endswith("(left: 3 3 8 8)")
    for move in [("8", "÷", "3"), (3.0, "sub", "8/3"), ("8", "/", "1/3")]:
        assert env.get_reward() == 0
        env.combine(*move)
    assert env.get_reward() == 1
    assert "[4, 6]" in env.reset(nums=[4, 6])
    assert (env.get_reward(), env.submit("4*6"), env.get_reward()) == (0, "Correct: 4×6 = 24.", 1)


@pytest.mark.parametrize(
    ("move", "left"),
    [
        ((9, "sqrt"), "3 4"),
        ((4, "!"), "9 24"),
        ((4, "-"), "-4 9"),
        ((4, "join", 9), "49"),
        ((4, "."), "2/5 9"),
        ((4, "recurring"), "4/9 9"),
        ((9, "**", 4), "6561"),
    ],
)
def test_combine_takes_every_operator(move, left):
    env = TrlEnv(ops="+,-,*,/,^,sqrt,!,neg,join,point,recurring")
    env.reset(nums=[4, 9], target=1000)
    assert f"(left: {left})" in env.combine(*move)

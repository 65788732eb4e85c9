"""The options that make a dataset worth training on, and its search traces."""

import re
from collections import Counter
from fractions import Fraction

import pytest

import make24
from make24 import rewards
from make24._dealing import batches
from make24._layouts import Layout
from make24.audit import examine, regrade
from support import makes

GAME = {"deck": "1..30", "size": "3..4", "targets": "10..60"}
RULES = [
    {},
    {"rules": "school"},
    {"use": "any", "targets": "10..60"},
    {"keep_order": True},
    {"keep_order": True, "use": "any"},
    {"deck": "-9..9"},
    {"target": Fraction(1, 2)},
    {"ops": "+-"},
    {"target": "±24", "deck": "-9..9"},
    {"no_brackets": True, "deck": "1..9"},
    {"size": 1, "ops": "+,!"},
    {"size": 3, "ops": "+,-,*,/,^,sqrt,!,neg", "deck": "1..9"},
    {"size": 3, "ops": "+,-,*,/,join,point,recurring", "deck": "0..9"},
    {"size": 3, "ops": "+,*,!", "use": "any", "deck": "1..9"},
]


def dealt(n, **options):
    """A dataset's rows as the library gives them, which needs no pyarrow."""
    stream = Layout(**options).dealer().stream(n)
    return [
        dict(zip(batch, row, strict=True))
        for batch in batches(stream)
        for row in zip(*batch.values(), strict=True)
    ]


def table(n, **options):
    return make24.datasets.to_table(n, **options).to_pylist()


def keys(rows):
    return [(tuple(sorted(row["cards"])), row["target"]) for row in rows]


def rules_of(game):
    return {name: value for name, value in game.items() if name not in ("target", "targets")}


def test_shuffling_keeps_the_puzzles_and_favours_no_order():
    plain, shuffled = (dealt(1200, deck="1..60", size=3, targets="1..99", shuffle=on) for on in (False, True))
    assert keys(shuffled) == keys(plain)
    assert shuffled[:50] == dealt(50, deck="1..60", size=3, targets="1..99", shuffle=True)
    hands = [row["cards"] for row in shuffled if len(set(row["cards"])) == 3]
    orders = Counter(tuple(sorted(hand).index(card) for card in hand) for hand in hands)
    assert len(orders) == 6
    assert all(abs(count / len(hands) - 1 / 6) < 0.04 for count in orders.values())


@pytest.mark.parametrize(("required", "others"), [("mul,div", "+-"), (["div"], "+-*"), ("*/+", "-")])
def test_required_operators_leave_exactly_the_puzzles_that_need_one(required, others):
    game = {"deck": "1..9", "size": 3, "targets": "1..9"}
    every = make24.deal(make24.census(**game).solvable_count, seed=0, **game)
    needing = [
        (it.cards, it.target) for it in every if not make24.is_solvable(it.cards, it.target, ops=others)
    ]
    assert keys(dealt(len(needing), require=required, **game)) == needing
    with pytest.raises(make24.DealError):
        dealt(len(needing) + 1, require=required, **game)


def test_requiring_every_operator_leaves_out_only_a_card_that_is_the_target():
    assert keys(dealt(20, require="+-*/")) == keys(dealt(20))
    assert all(24 not in row["cards"] for row in dealt(40, require="+-*/", use="any", deck="20..25"))


def test_a_mix_keeps_its_shares_all_along():
    rows = dealt(100, mix={1: 0.1, "2..3": "30%", range(4, 6): 0.6})
    assert len(set(keys(rows))) == 100
    for count in (10, 50, 100):
        shares = Counter(row["level"] // 2 for row in rows[:count])
        assert shares == {0: count // 10, 1: 3 * count // 10, 2: 6 * count // 10}
    assert rows[:33] == dealt(33, mix={range(4, 6): 0.6, 1: 0.1, "2..3": 0.3}, threads=1)
    levels = Counter(row["level"] for row in dealt(40, mix=dict.fromkeys((1, 2, 3), 1 / 3), unsolvable=0.25))
    assert levels == {1: 10, 2: 10, 3: 10, None: 10}


def test_stages_come_in_order_and_share_no_puzzle():
    stages = [{"deck": "1..5"}, {"deck": "1..5", "share": 0.25}, {"deck": "1..6", "mix": {"1..5": 1}}]
    rows = dealt(80, stages=stages)
    assert [row["stage"] for row in rows] == [1] * 30 + [2] * 20 + [3] * 30
    assert len(set(keys(rows))) == 80
    assert [row["index"] for row in rows] == list(range(80))
    assert keys(rows[:30]) == keys(dealt(30, deck="1..5"))
    assert [row["target"] for row in dealt(2, targets="5..5", stages=[{}, {"target": 7}])] == [5, 7]


def test_a_shortage_names_its_stage_and_level():
    with pytest.raises(make24.DealError, match=r"^stage 2: level 5: "):
        dealt(200, stages=[{}, {"deck": "1..4", "mix": {5: 1}}])


def test_the_count_of_solutions_is_that_of_ideas():
    for row in dealt(20, solution_count=True, unsolvable=0.2):
        assert row["solution_count"] == make24.count_solutions(row["cards"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"shuffle": "yes"}, "shuffle"),
        ({"shuffle": True, "keep_order": True}, "shuffle"),
        ({"require": "mod"}, "require"),
        ({"require": "pow"}, "require"),
        ({"mix": [1, 2]}, "mix"),
        ({"mix": {}}, "mix must add up to 1, not 0"),
        ({"mix": {1: 0.5, 2: 0.2}}, "mix must add up to 1, not 0.7"),
        ({"mix": {6: 1}}, "mix"),
        ({"mix": {1: -1, 2: 2}}, "mix"),
        ({"mix": {1: float("nan")}}, "mix"),
        ({"mix": {"1..2": 0.5, 2: 0.5}}, "mix names a level twice"),
        ({"mix": {1: 1}, "level": 1}, "mix or level"),
        ({"stages": []}, "stages"),
        ({"stages": "easy"}, "stages"),
        ({"stages": [{"seed": 2}]}, "stage 1 cannot set 'seed'"),
        ({"stages": [{}, {"size": 0}]}, "stage 2: .*size"),
        ({"stages": [{"share": 0.5}]}, "stages must add up to 1"),
        ({"stages": [{"target": 1}, {"target": 2}], "prompt": "{nums}"}, "{target}"),
        ({"share": 1}, "share"),
        ({"stages": [{}, {}], "shard": "1/2"}, "shard cannot go with stages"),
        ({"chat": "no"}, "chat"),
        ({"system": 1}, "system"),
        ({"prefill": "<answer>", "layout": "sft"}, "prefill"),
        ({"data_source": b""}, "data_source"),
        ({"tools": True}, "tools"),
        ({"trace": "astar"}, "trace"),
        ({"trace": "dfs", "heuristic": "best"}, "heuristic"),
        ({"trace": "dfs", "max_nodes": 0}, "max_nodes"),
        ({"trace": "bfs", "beam": 0}, "beam"),
        ({"trace": "bfs", "trace_style": "long"}, "style"),
        ({"trace": True, "max_nodes": 9}, "max_nodes needs"),
    ],
)
def test_a_bad_option_is_named_at_once(options, cause):
    with pytest.raises((make24.InputError, TypeError), match=cause):
        Layout(**options)


@pytest.mark.parametrize("game", RULES, ids=str)
@pytest.mark.parametrize(
    "search", [{"trace": "dfs"}, {"trace": "bfs", "heuristic": "multiply", "lang": "zh"}]
)
@pytest.mark.parametrize("style", ["short", "sos"])
def test_a_trace_is_correct_exactly_if_it_says_that_it_is_solved(game, search, style):
    rows = dealt(1 if game.get("size") == 1 else 12, max_nodes=400, trace_style=style, **search, **game)
    for row in rows:
        target = row["target_choices"] or row["target"]
        checked = make24.check(row["cards"], row["trace"], target, **rules_of(game))
        assert checked.correct == row["solved"], row
    assert any(row["solved"] for row in rows) or (style, game) == ("sos", {"target": Fraction(1, 2)})


@pytest.mark.parametrize("game", RULES, ids=str)
@pytest.mark.parametrize("search", [{"trace": "dfs", "heuristic": "random"}, {"trace": "bfs", "beam": 10**6}])
def test_a_search_with_room_agrees_with_the_engine(game, search):
    game = {**game, "size": min(game.get("size", 3), 2 if "^" in game.get("ops", "") else 3)}
    for row in dealt(2 if game["size"] == 1 else 10, max_nodes=10**5, unsolvable=0.5, **search, **game):
        assert row["solved"], row
        assert row["trace"].endswith("<answer>no solution</answer>") == (row["solution"] is None)


def test_every_line_of_a_short_trace_follows_from_those_before():
    for row in dealt(30, trace="dfs", shuffle=True, **GAME):
        *lines, last = row["trace"].splitlines()
        left = sorted(row["cards"])
        seen = [left]
        for line in lines:
            if line.startswith("Back to "):
                left = list(map(Fraction, line.split()[2:]))
                assert left in seen
                continue
            a, op, b, result, note = re.fullmatch(
                r"\(?(\S+?)\)? (.) \(?(\S+?)\)? = (\S+) \((.*)\)", line
            ).groups()
            assert eval(f"F('{a}') {op} F('{b}')", {"F": Fraction}) == Fraction(result)
            after = Counter(left)
            after.subtract([Fraction(a), Fraction(b)])
            assert min(after.values()) >= 0
            after = sorted([*after.elements(), Fraction(result)])
            if len(after) == 1:
                assert note == ("yes" if after == [row["target"]] else "no")
            else:
                assert list(map(Fraction, note.split()[1:])) == after
                left = after
                seen.append(left)
        assert not row["solved"] or makes(last[8:-9], row["cards"], row["target"])


def test_a_search_keeps_to_its_budget_and_its_seed():
    rows = dealt(60, trace="dfs", max_nodes=25, **GAME)
    assert {row["trace"].count(" = ") for row in rows if not row["solved"]} == {25}
    assert max(row["trace"].count(" = ") for row in rows if row["solved"]) <= 25
    assert rows == dealt(60, trace="dfs", max_nodes=25, threads=1, **GAME)
    one_puzzle = {"deck": "2,3,4,5", "trace": "dfs", "heuristic": "random"}
    assert len({dealt(1, seed=seed, **one_puzzle)[0]["trace"] for seed in range(5)}) == 5


def test_a_heuristic_finds_more_than_chance():
    found = {
        name: sum(row["solved"] for row in dealt(150, trace="bfs", heuristic=name))
        for name in ("sum", "multiply", "random")
    }
    assert min(found["sum"], found["multiply"]) > found["random"]


def test_a_trace_is_never_too_long_to_judge():
    (row,) = dealt(
        1,
        trace="dfs",
        trace_style="sos",
        max_nodes=10**5,
        size=6,
        deck="90..99",
        target=10**7 + 19,
        unsolvable=1,
    )
    assert not row["solved"]
    assert 2**19 < len(row["trace"]) < 2**20


def test_the_lines_of_stream_of_search():
    (row,) = dealt(1, deck="42,61,66", size=3, target=47, trace="dfs", trace_style="sos")
    lines = row["trace"].splitlines()
    assert lines[:9] + lines[-3:] == [
        "Current State: 47:[42, 61, 66], Operations: []",
        "Exploring Operation: 66-42=24, Resulting Numbers: [61, 24]",
        "Generated Node #0,0: 47:[61, 24] Operation: 66-42=24",
        "Moving to Node #0,0",
        "Current State: 47:[61, 24], Operations: ['66-42=24']",
        "Exploring Operation: 61-24=37, Resulting Numbers: [37]",
        "37,47 unequal: No Solution",
        "Moving to Node #0,0",
        "Current State: 47:[61, 24], Operations: ['66-42=24']",
        "Exploring Operation: 42+5=47, Resulting Numbers: [47]",
        "47,47 equal: Goal Reached",
        "<answer>42+(66-61)</answer>",
    ]
    for row in dealt(20, trace="dfs", trace_style="sos"):
        assert all(
            re.fullmatch(r"\d+[-+*/]\d+=\d+", step)
            for step in re.findall("Exploring Operation: (.*?),", row["trace"])
        )


@pytest.mark.full
@pytest.mark.parametrize("trace", [False, True, "dfs"])
@pytest.mark.parametrize("prefill", [None, "Let me think.\n<think>"])
def test_a_completion_answers_its_prompt(trace, prefill):
    options = {"layout": "sft", "trace": trace, "prefill": prefill, "size": 3, "unsolvable": 0.2}
    for text, chat in zip(table(10, **options), table(10, **options, system="Be brief."), strict=True):
        assert text["prompt"].endswith("\n" + (prefill or ""))
        assert [message["role"] for message in chat["prompt"]] == ["system", "user"]
        assert chat["completion"] == [{"role": "assistant", "content": (prefill or "") + text["completion"]}]
        assert ("</think>" in text["completion"]) == bool(prefill)
        assert rewards.reward(chat["nums"], chat["completion"], strict=True, require_mark=True) == 1


@pytest.mark.full
def test_a_prompt_has_its_system_prefill_and_source():
    (row,) = table(
        1,
        layout="verl",
        system="S",
        prefill="P",
        data_source="countdown",
        prompt="{nums}",
        deck="4,6",
        size=2,
    )
    assert row["data_source"] == "countdown"
    assert [tuple(message.values()) for message in row["prompt"]] == [
        ("system", "S"),
        ("user", "[4, 6]"),
        ("assistant", "P"),
    ]


@pytest.mark.full
@pytest.mark.parametrize("layout", ["nums", "sft", "verl"])
def test_each_stage_is_asked_and_judged_by_its_own_rules(layout, tmp_path):
    stages = [{"use": "any"}, {"mix": {1: 0.5, 2: 0.5}}]
    options = {
        "layout": layout,
        "stages": stages,
        "chat": True,
        "solution_count": True,
        "trace": "bfs",
        "shuffle": True,
    }
    rows = table(12, **options)
    assert ["at most once" in row["prompt"][0]["content"] for row in rows] == [True] * 6 + [False] * 6
    log = [{**row, "completion": row.get("extra_info", row)["solution"]} for row in rows]
    assert regrade(log).accuracy == 1
    assert examine(make24.datasets.write_parquet(tmp_path / "rows.parquet", 12, **options)).puzzle_count == 12

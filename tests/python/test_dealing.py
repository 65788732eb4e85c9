import itertools

import pytest

import make24
from support import command_rows, makes

WIDE = {"deck": "1..100", "size": 5, "targets": "100..999"}


def keys(puzzles):
    return {(puzzle.cards, puzzle.target) for puzzle in puzzles}


def test_a_deal_is_right_repeatable_and_free_of_repeats():
    puzzles = make24.deal(1000, seed=1, **WIDE)
    assert len(keys(puzzles)) == 1000
    assert all(makes(puzzle.solution, puzzle.cards, puzzle.target) for puzzle in puzzles)
    assert puzzles[:100] == make24.deal(
        100, seed=1, deck=range(1, 101), size="5", targets=range(100, 1000), threads=1
    )
    assert puzzles == list(itertools.islice(make24.iter_deal(10**9, seed=1, **WIDE), 1000))
    assert not keys(puzzles) & keys(make24.deal(1000, seed=2, **WIDE))
    assert make24.deal(5, **WIDE) != make24.deal(5, **WIDE)
    assert make24.deal(0) == []


def test_splits_and_shards_never_overlap():
    splits = [
        make24.deal(100, seed=seed, split=name) for seed, name in enumerate(["train", "validation", "test"])
    ]
    assert len(keys(itertools.chain(*splits))) == 300
    assert len(keys(make24.deal(500, seed=1, shard=(1, 2)) + make24.deal(500, seed=2, shard="2/2"))) == 1000


def test_levels_and_unsolvable_shares():
    assert {puzzle.level for puzzle in make24.deal(40, seed=1, level="4..5")} == {4, 5}
    with pytest.raises(TypeError, match="unsolvable must be a share"):
        make24.deal(1, unsolvable=True)
    mixed = make24.deal(100, seed=1, unsolvable=0.3)
    assert sum(puzzle.solution is None for puzzle in mixed) == 30
    assert all((puzzle.solution is None) == (make24.solve(puzzle.cards) is None) for puzzle in mixed)


def test_exclusions_come_from_lists_or_files(jsonl):
    first, second = make24.deal(2, seed=3)
    backwards = list(reversed(first.cards))
    file = jsonl([{"nums": backwards}])
    for excluded in ([first], [backwards], [(backwards, 24)], file, [str(file), file]):
        assert make24.deal(1, seed=3, exclude=excluded) == [second]
    with pytest.raises(make24.InputError, match="line 2"):
        make24.deal(1, exclude=["1 2 3 4", "1 2 x 4"])
    with pytest.raises(FileNotFoundError, match="nowhere"):
        make24.deal(1, exclude="nowhere.jsonl")


def test_a_hand_with_no_target_is_excluded_at_every_target():
    game = {"seed": 1, "deck": "2..3", "size": 2, "targets": "1..9"}
    assert {each.cards for each in make24.deal(4, exclude=["3 2"], **game)} == {(2, 2), (3, 3)}
    vast = {**game, "targets": range(10**12), "unsolvable": 1, "memory_limit": "1MiB"}
    assert {each.cards for each in make24.deal(50, exclude=["3 2", "2 2"], **vast)} == {(3, 3)}


def test_a_list_too_large_for_memory_is_refused():
    with pytest.raises(make24.MemoryLimitError, match="iter_deal"):
        make24.deal(10**9, **WIDE)
    with pytest.raises(make24.MemoryLimitError, match="census --list"):
        make24.census_rows(targets="1..100", memory_limit="16MiB")


def test_the_unsolvable_share_is_kept_or_refused():
    dealt = make24.deal(1000, seed=1, size="3..5", unsolvable=0.2)
    assert sum(each.solution is None for each in dealt) == 200
    with pytest.raises(make24.DealError, match="no unsolvable puzzle"):
        make24.deal(10, seed=1, size=7, unsolvable=0.2)


def test_too_few_puzzles_is_an_error():
    assert len(make24.deal(1362)) == 1362
    with pytest.raises(make24.DealError, match="only 1362"):
        make24.deal(1363)


@pytest.mark.parametrize(
    "options",
    [
        {"seed": -1},
        {"level": 6},
        {"level": "4..2"},
        {"split": "exam"},
        {"model": 99},
        {"shard": (3, 2)},
        {"unsolvable": 2},
        {"unsolvable": "half"},
        {"size": 0},
    ],
    ids=str,
)
def test_bad_options_name_themselves_at_once(options):
    with pytest.raises(make24.InputError, match=next(iter(options))):
        make24.iter_deal(1, **options)


def test_the_command_gives_the_same_rows():
    puzzles = make24.deal(20, seed=9, rate=True, split="test")
    assert [each.to_dict() for each in puzzles] == command_rows(
        "deal", "-n", "20", "--seed", "9", "--rate", "--split", "test"
    )
    assert [make24.check("3 3 8 8", "8/3+8").to_dict()] == command_rows("check", "3 3 8 8", "-a", "8/3+8")
    assert [make24.hint("3 3 8 8", after="8/3").to_dict()] == command_rows(
        "hint", "3 3 8 8", "--after", "8/3"
    )
    assert [make24.rate("3 3 8 8").to_dict()] == command_rows("rate", "3 3 8 8")

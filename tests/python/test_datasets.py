"""Against the real pyarrow, datasets and reasoning-gym, imported late so that the quick run needs none."""

import os
import re
import sys

import pytest

import make24
from make24 import datasets, rewards
from make24.audit import examine, regrade
from support import run

pytestmark = pytest.mark.full

GAME = {"deck": "1..100", "size": "3..4", "targets": "10..100"}


def read(path):
    import pyarrow.parquet

    return pyarrow.parquet.read_table(path)


def test_parquet_holds_the_deal_across_batches(tmp_path):
    options = {"seed": 5, "deck": "1..30", "targets": "1..30"}
    table = read(datasets.write_parquet(tmp_path / "new" / "puzzles.parquet", 40_000, **options))
    expected = [
        {"nums": list(p.cards), "target": p.target, "solution": p.solution}
        for p in make24.deal(40_000, **options)
    ]
    assert table.to_pylist() == expected
    assert read(datasets.write_parquet(tmp_path / "none.parquet", 0)).schema == table.schema


def test_a_failure_spoils_nothing(tmp_path):
    before = datasets.write_splits(tmp_path, {"train": 5})["train"].read_bytes()
    with pytest.raises(make24.DealError):
        datasets.write_splits(tmp_path, {"train": 50, "test": 1000})
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
    with pytest.raises(make24.InputError, match="same split"):
        datasets.write_splits(tmp_path, {"validation": 5, "dev": 5})
    with pytest.raises(make24.InputError, match="local path"):
        datasets.write_parquet("s3://bucket/train.parquet", 5)
    for bad in (
        {"target": "1/2"},
        {"layout": "trl"},
        {"prompt": "Make {target}"},
        {"prompt": "{nums}", **GAME},
    ):
        with pytest.raises(make24.InputError):
            datasets.to_table(5, **bad)


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
def test_a_full_disk_or_ctrl_c_leaves_no_file(tmp_path):
    code = (
        "import make24, resource, sys; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096));"
        "make24.datasets.write_splits(sys.argv[1], {'test': 5, 'train': 1000}, prompt=True)"
    )
    assert "OSError" in run(sys.executable, "-B", "-c", code, tmp_path).stderr

    def interrupted(nums, target):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        datasets.write_parquet(tmp_path / "train.parquet", 5, prompt=interrupted)
    assert list(tmp_path.iterdir()) == []


def test_a_data_frame_is_not_read_as_its_column_names():
    import pandas

    frame = pandas.DataFrame([[4, 6], [3, 8]], columns=["1", "2"])
    with pytest.raises(TypeError, match="hands must be a list"):
        make24.solve_batch(frame)
    checks = make24.check_batch(frame.to_numpy(), pandas.Series(["4*6", None], dtype="string"))
    assert [each.verdict for each in checks] == ["correct", "no_answer"]


def test_splits_load_and_do_not_leak(tmp_path):
    from datasets import load_dataset

    sizes = {"train": 400, "validation": 50, "test": 50}
    paths = datasets.write_splits(tmp_path / "data", sizes, rate=True, **GAME)
    files = {split: str(path) for split, path in paths.items()}
    loaded = load_dataset("parquet", data_files=files, cache_dir=tmp_path / "cache")
    in_memory = datasets.to_dataset_dict(sizes, rate=True, **GAME)
    assert all(loaded[split].to_list() == in_memory[split].to_list() for split in sizes)
    assert set(loaded["train"]["level"]) <= {1, 2, 3, 4, 5}
    report = examine(paths["train"], loaded["test"])
    assert (report.row_count, report.duplicates, report.overlap, report.unsolvable) == (400, (), (), ())
    assert (
        examine(make24.deal(50, seed=0, split="test", exclude=paths["test"], **GAME), paths["test"]).overlap
        == ()
    )


def test_a_file_to_exclude_is_never_written_over(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    files = datasets.write_splits(".", {"train": 5, "test": 5})
    before = files["test"].read_bytes()
    os.symlink("test.parquet", "soft")
    os.link("test.parquet", "hard")
    for exclude in ("test.parquet", "~/test.parquet", tmp_path / "soft", [files["train"], "hard"]):
        with pytest.raises(make24.InputError, match="both an output and a file to exclude"):
            datasets.write_parquet("./test.parquet", 5, exclude=exclude)
        with pytest.raises(make24.InputError, match="both an output and a file to exclude"):
            datasets.write_splits(tmp_path, {"validation": 5, "test": 5}, exclude=exclude)
    with files["test"].open() as piped:
        monkeypatch.setattr(sys, "stdin", piped)
        with pytest.raises(make24.InputError, match="both an output and a file to exclude"):
            datasets.write_parquet("soft", 5, exclude="-")
    assert (files["test"].read_bytes(), len(os.listdir())) == (before, 4)
    datasets.write_splits(".", {"train": 5}, exclude="test.parquet")


def test_two_splits_cannot_be_one_file(tmp_path):
    (tmp_path / "test.parquet").symlink_to("train.parquet")
    with pytest.raises(make24.InputError, match="are the same file"):
        datasets.write_splits(tmp_path, {"train": 5, "test": 5})
    assert not (tmp_path / "train.parquet").exists()


def test_a_dataset_feeds_the_trl_reward_with_its_own_rules():
    data = datasets.to_dataset(60, rules="countdown", chat=True)
    assert "at most once" in data[0]["prompt"][0]["content"]
    assert str(data[0]["nums"]) in data[0]["prompt"][0]["content"]
    columns = data[:]
    assert rewards.trl_reward(columns.pop("prompt"), columns["solution"], **columns) == [1.0] * 60
    assert regrade(data, answer_column="solution", rate=False).accuracy == 1
    assert make24.check_batch(data["nums"], data["solution"], data["target"], rules="countdown")[59].correct


def test_trls_folder_of_completions_is_regraded(tmp_path):
    import pyarrow.parquet
    from datasets import Dataset

    columns = datasets.to_dataset(6, rules="countdown", chat=True)[:]
    reward = rewards.make_trl_reward(log_puzzles=True)
    for step, texts in enumerate([["1"] * 6, columns["solution"]]):
        # As `GRPOTrainer.log` writes it.
        log = {"step": [step] * 6, "completion": [[{"role": "assistant", "content": text}] for text in texts]}
        log[reward.__name__] = reward(completions=log["completion"], log_extra=log.__setitem__, **columns)
        pyarrow.parquet.write_table(Dataset.from_dict(log).data.table, tmp_path / f"{step}.parquet")
    report = regrade(read(tmp_path), by="step", rate=False)
    assert {step: tally.accuracy for step, tally in report.groups.items()} == {"0": 0, "1": 1}
    assert (report.stored_column, report.disagreements) == ("make24_reward", ())


def test_trls_log_of_mixed_messages_is_regraded(tmp_path):
    import pyarrow.parquet
    from datasets import Dataset

    right = {"role": "assistant", "content": "4*6"}
    chats = [[right], [right | {"tool_calls": [{"name": "f"}]}, {"role": "tool", "content": "4+6"}]]
    log = {"cards": ["[4, 6]"] * 2, "completion": chats}
    table = Dataset.from_dict(log, on_mixed_types="use_json").data.table
    assert "arrow.json" in str(table.schema.field("completion").type)
    pyarrow.parquet.write_table(table, tmp_path / "log.parquet")
    for source in (tmp_path / "log.parquet", read(tmp_path), table.to_pandas()):
        report = regrade(source)
        assert (report.answer_count, report.accuracy) == (2, 1)


def test_verl_rows_score_as_verl_reads_them(tmp_path):
    path = datasets.write_parquet(
        tmp_path / "verl.parquet", 30, layout="verl", split="test", use="any", **GAME
    )
    table = read(path)
    assert table.column_names == ["data_source", "prompt", "ability", "reward_model", "extra_info"]
    for row in table.to_pylist() + table.to_pandas().to_dict("records"):
        truth, extra = row["reward_model"]["ground_truth"], row["extra_info"]
        assert (row["prompt"][0]["role"], extra["split"]) == ("user", "test")
        assert (
            rewards.compute_score(row["data_source"], f"<answer>{extra['solution']}</answer>", truth, extra)
            == 1
        )
    assert examine(path).puzzle_count == examine(table.to_pandas()).puzzle_count == 30


@pytest.mark.parametrize(
    "game",
    [
        {},
        {"lang": "zh", "deck": "-6..6", "targets": "-9..9"},
        {"rules": "countdown"},
        {"keep_order": True, "size": 5},
        {"deck": "-6..6", "targets": "-9..9"},
    ],
    ids=str,
)
def test_every_worked_trace_is_right_at_every_step(game):
    rules = {name: game[name] for name in game.keys() & {"rules", "keep_order"}}
    for row in datasets.to_table(200 if game else 1362, trace=True, **game).to_pylist():
        in_english = (
            row["trace"].replace("（剩余：", " (left: ").replace("）", ")").replace("答案：", "Answer: ")
        )
        assert (in_english == row["trace"]) == ("lang" not in game)
        *steps, answer = in_english.splitlines()
        assert answer.replace(" ", "") == f"Answer:{row['solution']}={row['target']}"
        assert all(
            re.fullmatch(r"[-()/\d]+ [-+*/] [-()/\d]+ = [-/\d]+ \(left: [-/\d ]+\)", step) for step in steps
        )
        assert make24.check(row["nums"], row["trace"], row["target"], **rules).correct, row
        assert rewards.step_rewards(row["nums"], row["trace"], row["target"], **rules) == [1] * len(steps), (
            row
        )


def test_prompts_and_unsolvable_rows():
    rows = datasets.to_table(10, unsolvable=0.5, trace=True, rate=True, prompt=True).to_pylist()
    assert sum(row["level"] is None for row in rows) == 5
    assert all("no solution" in row["prompt"] and make24.check(row["nums"], row["trace"]) for row in rows)
    rows = datasets.to_table(4, unsolvable="50%", trace=True, prompt=True, lang="zh").to_pylist()
    assert all("无解" in row["prompt"] and make24.check(row["nums"], row["trace"]) for row in rows)
    with pytest.raises(TypeError, match="must return a string"):
        datasets.to_table(1, prompt=lambda nums, target: None)
    (row,) = datasets.to_table(1, prompt=r"{nums} to {target} in \boxed{}").to_pylist()
    assert row["prompt"] == rf"{row['nums']} to 24 in \boxed{{}}"


@pytest.mark.parametrize("task", ["countdown", "puzzle24"])
def test_reasoning_gym_entries_are_scored(task):
    import reasoning_gym

    entries = list(reasoning_gym.create_dataset(task, size=40, seed=1))
    for entry in entries:
        solution = make24.solve(entry["metadata"]["numbers"], entry["metadata"].get("target", 24))
        assert rewards.reasoning_gym_score(solution.expression, entry) == 1
        assert rewards.reasoning_gym_score("1*2*3*4*1", entry) == 0
    assert examine(entries).row_count == 40

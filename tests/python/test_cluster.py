"""Two Ray nodes. Run it with `scripts/test --cluster`, which cuts Ray off from every network but loopback."""

import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

import pytest

import make24
from support import ROOT

pytestmark = pytest.mark.cluster

GAME = {"seed": 7, "deck": "1..50", "targets": "10..99"}
NODE = {"node_ip_address": "127.0.0.1", "include_dashboard": False, "object_store_memory": 200 << 20}


def refuse_unless_isolated():
    config = Path.home() / "ray_bootstrap_config.yaml"
    conditions = {
        "only loopback": [name for _, name in socket.if_nameindex()] == ["lo"],
        "no statistics": os.environ.get("RAY_USAGE_STATS_ENABLED") == "0",
        "no outward address": os.environ.get("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER") == "0",
        "a scratch HOME": config.is_file() and config.read_text().strip() == "max_workers: 0",
    }
    if unmet := [name for name, holds in conditions.items() if not holds]:
        pytest.fail(f"Ray is started only by scripts/test --cluster; it needs {', '.join(unmet)}")
    assert (
        f"ray[data]=={version('ray')}" in (ROOT / "tests/python/requirements/cluster.txt").read_text().split()
    )


@pytest.fixture(scope="module")
def cluster():
    refuse_unless_isolated()
    import ray
    from ray.cluster_utils import Cluster

    with pytest.raises(RuntimeError, match=r"ray\.init"):
        make24.ray.deal(1)
    nodes = Cluster(initialize_head=True, head_node_args={**NODE, "num_cpus": 1})
    try:
        ray.init(address=nodes.address, _node_ip_address="127.0.0.1", include_dashboard=False)
        ray.data.DataContext.get_current().enable_progress_bars = False
        yield nodes
    finally:
        ray.shutdown()
        nodes.shutdown()


@pytest.fixture
def worker(cluster):
    node = cluster.add_node(**NODE, num_cpus=1)
    yield node
    if node in cluster.worker_nodes:
        cluster.remove_node(node)


def one_process(n, **options):
    return make24.datasets.to_table(n, **options).to_pylist()


def test_one_node_deals_what_one_process_does(cluster):
    for n, options in [(5000, GAME), (3, {"layout": "verl"}), (1362, {"rate": True})]:
        assert make24.ray.deal(n, rows_per_shard=700, **options).take_all() == one_process(n, **options)
    with pytest.raises(make24.DealError, match="only 1362"):
        make24.ray.deal(1363)


@pytest.mark.parametrize("seed", [1, 3])
def test_rounds_of_several_blocks_keep_their_order(cluster, monkeypatch, seed):
    import ray

    rounds, start_round = [], ray.data.range
    monkeypatch.setattr(ray.data, "range", lambda n, **more: rounds.append(n) or start_round(n, **more))
    options = {"seed": seed, "deck": "1..100", "size": 3, "targets": "10..100"}
    rows = make24.ray.deal(20_000, rows_per_shard=400, **options).take_all()
    assert sum(block_count > 1 for block_count in rounds) > 1
    assert rows == one_process(20_000, **options)


def test_shards_that_are_empty_change_nothing(cluster):
    options = {"seed": 2, "deck": "1..50", "size": 2, "targets": "1..50", "layout": "verl"}
    assert make24.ray.deal(70, rows_per_shard=1, **options).take_all() == one_process(70, **options)


def test_the_unsolvable_share_is_kept_or_refused(cluster):
    options = {"seed": 1, "size": "3..5", "unsolvable": 0.2, "layout": "verl"}
    rows = make24.ray.deal(1000, rows_per_shard=150, **options).take_all()
    assert sum(row["extra_info"]["solution"] is None for row in rows) == 200
    assert rows == one_process(1000, **options)
    with pytest.raises(make24.DealError, match="only 80 unsolvable"):
        make24.ray.deal(1000, rows_per_shard=150, size=5, unsolvable=0.2)


def test_two_nodes_deal_and_grade_what_one_process_does(worker):
    options = {**GAME, "size": "3..4", "unsolvable": 0.1, "use": "any", "split": "train", "trace": True}
    dealt = make24.ray.deal(20_000, rows_per_shard=1500, **options)
    rows = one_process(20_000, **options)
    assert dealt.take_all() == rows
    assert len({(tuple(row["nums"]), row["target"]) for row in rows}) == 20_000
    graded = make24.ray.grade(dealt, answer_column="solution").take_all()
    checks = [make24.check(row["nums"], row["solution"], row["target"], use="any") for row in rows]
    assert [(row["nums"], row["verdict"]) for row in graded] == [(list(c.cards), c.verdict) for c in checks]
    assert sum(row["correct"] for row in graded) == 18_000


def test_the_rows_survive_a_worker_that_is_ended_midway(cluster, worker, tmp_path):
    import ray

    doomed, stuck, calls = worker.node_id, tmp_path / "stuck", []

    def prompt(nums, target):
        # The worker finishes some shards, and then hangs in the middle of one until it is ended.
        if ray.get_runtime_context().get_node_id() == doomed:
            calls.append(nums)
            if len(calls) == 100:
                with (tmp_path / "shards").open("a") as shards:
                    shards.write(".")
                if (tmp_path / "shards").stat().st_size > 2:
                    stuck.touch()
                    time.sleep(3600)
        elif not stuck.exists():
            time.sleep(0.002)
        return f"{nums} {target}"

    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(make24.ray.deal, 30_000, rows_per_shard=1000, prompt=prompt, **GAME)
        while not (stuck.exists() or job.done()):
            time.sleep(0.05)
        was_running = not job.done()
        cluster.remove_node(worker, allow_graceful=False)
        rows = job.result().take_all()
    assert was_running
    assert rows == one_process(30_000, prompt="{nums} {target}", **GAME)

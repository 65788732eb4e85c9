"""Against the real TRL and verl, on the CPU. verl's code is called directly, and never starts Ray."""

import asyncio
import json
import os
import sys
from types import SimpleNamespace

import pytest

from make24 import datasets, rewards
from make24.audit import regrade
from make24.env import TrlEnv
from support import ROOT, run

pytestmark = pytest.mark.full

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
ONLINE = {**os.environ, "HF_HUB_OFFLINE": "0"}
HAND = {"deck": "2..4x1", "size": 3}
# Two rollouts of that hand: one backs up and wins, and one submits a wrong answer.
ROLLOUTS = [
    [
        ("combine", {"a": 2, "op": "+", "b": 3}),
        ("undo", {}),
        ("combine", {"a": "2", "op": "*", "b": "3"}),
        ("combine", {"a": "6", "op": "*", "b": "4"}),
    ],
    [("submit", {"answer": "2+3+4"})],
]


@pytest.fixture(scope="module")
def tokenizer():
    from transformers import AutoTokenizer

    fetch = f"import transformers; transformers.AutoTokenizer.from_pretrained({MODEL!r})"
    assert run(sys.executable, "-c", fetch, env=ONLINE).returncode == 0
    return AutoTokenizer.from_pretrained(MODEL)


def one_step_of_grpo(tokenizer, folder, reply, **keywords):
    """Trains a tiny random model, whose words `reply` chooses from those so far. Gives the step's metrics."""
    from transformers import LlamaConfig, LlamaForCausalLM
    from trl import GRPOConfig, GRPOTrainer

    class Scripted(GRPOTrainer):
        def _generate_single_turn(self, prompt_ids, *_, **__):
            texts = [
                reply(at, tokenizer.decode(ids)) + tokenizer.eos_token for at, ids in enumerate(prompt_ids)
            ]
            return tokenizer(texts, add_special_tokens=False)["input_ids"], None, None

    shape = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    model = LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), **shape))
    config = GRPOConfig(
        output_dir=str(folder),
        max_steps=1,
        per_device_train_batch_size=2 * len(keywords["train_dataset"]),
        num_generations=2,
        max_completion_length=512,
        use_cpu=True,
        bf16=False,
        logging_steps=1,
        log_completions=True,
        save_strategy="no",
        report_to="none",
    )
    trainer = Scripted(model, args=config, processing_class=tokenizer, **keywords)
    trainer.train()
    return trainer.state.log_history[0]


def test_trl_scores_a_mixed_batch_and_logs_its_verdicts(tokenizer, tmp_path):
    import pyarrow.parquet
    from datasets import Dataset, concatenate_datasets

    other = Dataset.from_list([{"prompt": "Say hello.", "answer": "hello"}])
    mixed = concatenate_datasets([datasets.to_dataset(1, prompt=True, **HAND), other])
    metrics = one_step_of_grpo(
        tokenizer,
        tmp_path,
        lambda at, _: ["<answer>2*3*4</answer>", "<answer>2+3+4</answer>"][at % 2],
        train_dataset=mixed,
        reward_funcs=rewards.make_trl_reward(format_credit=0.2, log_puzzles=True),
    )
    assert metrics["rewards/make24_reward/mean"] == pytest.approx(0.6)
    assert metrics["make24_reward/accuracy"] == metrics["make24_reward/verdicts/wrong_value"] == 0.5
    report = regrade(pyarrow.parquet.read_table(tmp_path / "completions"), skip_bad=True)
    assert (report.answer_count, report.accuracy, report.disagreements) == (2, 0.5, ())


def test_trl_plays_the_environment(tokenizer, tmp_path):
    from copy import deepcopy

    import pyarrow.parquet
    from trl.chat_template_utils import qwen3_chat_template

    def reply(at, so_far):
        assert '"name": "combine"' in so_far
        assert "Call combine" in so_far
        done = so_far.count("<tool_response>")
        calls = ROLLOUTS[at if done == 0 else "2+3+4" in so_far][done:]
        if not calls:
            return "Done."
        return f"<tool_call>\n{json.dumps({'name': calls[0][0], 'arguments': calls[0][1]})}\n</tool_call>"

    with_tools = deepcopy(tokenizer)
    with_tools.chat_template = qwen3_chat_template
    puzzles = datasets.to_dataset(1, chat=True, **HAND)
    metrics = one_step_of_grpo(with_tools, tmp_path, reply, train_dataset=puzzles, environment_factory=TrlEnv)
    assert (metrics["rewards/TrlEnv/mean"], metrics["tools/failure_frequency"]) == (0.5, 0)
    assert "Took back 2 + 3 = 5" in str(pyarrow.parquet.read_table(tmp_path / "completions").to_pylist())


def test_verl_plays_the_tools_and_scores_the_rollout(tmp_path):
    import ray
    from verl.experimental.agent_loop.tool_agent_loop import AgentData, FunctionCall, ToolAgentLoop
    from verl.tools.tool_registry import initialize_tools_from_config

    config = tmp_path / "tools.yaml"
    config.write_text((ROOT / "docs/environment.md").read_text("utf-8").split("```yaml")[1].split("```")[0])
    tools = {tool.name: tool for tool in initialize_tools_from_config(config)}
    assert tools["combine"].tool_schema.function.parameters.required == ["a", "op"]
    loop = SimpleNamespace(tools=tools, max_tool_response_length=256)
    (row,) = datasets.to_table(1, layout="verl", tools=True, **HAND).to_pylist()
    keywords = row["extra_info"]["tools_kwargs"]

    async def roll_out(calls):
        data, said = AgentData(row["prompt"], None, None, None, None, {}, "id", keywords), []
        for name, arguments in calls:
            call = FunctionCall(name=name, arguments=json.dumps(arguments))
            said.append((await ToolAgentLoop._call_tool(loop, call, keywords, data))[0].text)
            await asyncio.sleep(0)
        extra_info = row["extra_info"] | data.extra_fields
        return said[-1], rewards.compute_score(
            "make24", "Done.", row["reward_model"]["ground_truth"], extra_info
        )

    async def side_by_side():
        return await asyncio.gather(*map(roll_out, ROLLOUTS))

    assert asyncio.run(side_by_side()) == [
        ("6 * 4 = 24\nCorrect: 2*3*4 = 24", 1.0),
        ("This makes 9, not 24. (left: 2 3 4)", 0.0),
    ]
    assert not ray.is_initialized()


def test_verls_batch_manager_takes_the_reward(tokenizer):
    import numpy as np
    import torch
    from verl import DataProto
    from verl.workers.reward_manager.batch import BatchRewardManager

    (row,) = datasets.to_table(1, layout="verl", **HAND).to_pylist()
    responses = torch.tensor(tokenizer(["Answer: 2*3*4", "Answer: 2+3+4"])["input_ids"])
    mask = torch.ones(2, 2 * responses.shape[1], dtype=torch.long)
    batch = DataProto.from_dict(
        {"prompts": responses, "responses": responses, "attention_mask": mask},
        {
            name: np.array([row[name]] * 2, dtype=object)
            for name in ("data_source", "reward_model", "extra_info")
        },
    )
    scored = BatchRewardManager(tokenizer, 0, rewards.compute_score, format_credit=0.25)(
        batch, return_dict=True
    )
    assert scored["reward_tensor"].sum(-1).tolist() == [1, 0.25]
    assert scored["reward_extra_info"]["acc"] == [1, 0]


def test_the_example_trains_for_a_few_steps(tmp_path):
    flags = "--size 2 --deck 1..20 --targets 1..100 --train-rows 8 --test-rows 3"
    flags += " --sft-steps 2 --grpo-steps 2 --batch 2 --passes 1 --samples 2 --max-tokens 8"
    command = [
        sys.executable,
        ROOT / "examples/train.py",
        "--model",
        MODEL,
        "--out",
        tmp_path,
        *flags.split(),
    ]
    finished = run(*command, env=ONLINE)
    assert finished.returncode == 0, finished.stderr[-3000:]
    assert "3 puzzles in both logs" in finished.stdout
    assert "regraded: 4 answers to 2 puzzles" in finished.stdout
    assert list(regrade(tmp_path / "test.jsonl", by="step").groups) == ["0", "2", "4"]
    assert "Accuracy by step" in (tmp_path / "accuracy.svg").read_text("utf-8")

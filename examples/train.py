"""Trains a language model on Countdown: fine-tuning on traces, and then GRPO with make24's reward.

It needs `pip install "make24[datasets]" trl`. The defaults are for one GPU. docs/guide/researchers.md has
settings for a CPU, and says what each part does.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import pyarrow.parquet
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, TrainerCallback, set_seed
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer

import make24
from make24 import audit, datasets, rewards


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--model", default="Qwen/Qwen2.5-1.5B-Instruct", help="a chat model on the hub, or a folder")
    add("--out", type=Path, default=Path("run"), help="a new folder for the logs, the plot and the model")
    add("--seed", type=int, default=1, help="for the puzzles and for the training")
    add("--deck", default="1..100", help="the cards")
    add("--size", default="3..4", help="how many cards a hand has")
    add("--targets", default="10..100", help="the targets")
    add("--require", default="mul,div", help="a puzzle must need one of these operators; '' takes any puzzle")
    add("--prompt", help="your own words, with {nums} and {target}")
    add("--system", help="a system message in place of the model's own")
    add("--trace", choices=["path", "dfs", "bfs"], default="path", help="what fine-tuning imitates")
    add("--max-nodes", type=int, default=40, help="the most moves in a dfs or bfs trace")
    add("--train-rows", type=int, default=20_000, help="how many puzzles to train on")
    add("--test-rows", type=int, default=500, help="how many to hold out")
    add("--sft-steps", type=int, default=200, help="steps of fine-tuning; 0 skips it")
    add("--sft-rate", type=float, default=1e-5, help="its learning rate")
    add("--grpo-steps", type=int, default=300, help="steps of GRPO; 0 skips it")
    add("--grpo-rate", type=float, default=1e-6, help="its learning rate")
    add("--batch", type=int, default=16, help="texts in one pass through the model")
    add("--passes", type=int, default=4, help="passes in one step")
    add("--samples", type=int, default=8, help="GRPO's samples of each puzzle")
    add("--max-tokens", type=int, default=1024, help="the longest reply")
    add("--test-every", type=int, default=50, help="steps between tests")
    add(
        "--bf16",
        action=argparse.BooleanOptionalAction,
        default=torch.cuda.is_available() and torch.cuda.is_bf16_supported(),
        help="compute in 16 bits, which also suits a CPU that has bfloat16 instructions",
    )
    arguments = parser.parse_args()
    if arguments.out.exists() and (not arguments.out.is_dir() or any(arguments.out.iterdir())):
        parser.error(f"--out: {arguments.out} is in use, and logs of two runs must not mix")
    counts = ("train_rows", "test_rows", "batch", "passes", "max_tokens", "test_every")
    for name in (name for name in counts if getattr(arguments, name) < 1):
        parser.error(f"--{name.replace('_', '-')} must be at least 1")
    if arguments.samples < 2 or arguments.batch * arguments.passes % arguments.samples:
        parser.error("--samples must be at least 2, and divide --batch times --passes")
    return arguments


def deal(arguments: argparse.Namespace) -> tuple[Any, Any, Any]:
    """The training puzzles with their traces, the same with only prompts, and the test puzzles."""
    game: dict[str, Any] = {
        name: getattr(arguments, name) for name in ("seed", "deck", "size", "targets", "system")
    }
    game |= {
        "require": arguments.require or None,
        "prompt": arguments.prompt or True,
        "shuffle": True,
        "chat": True,
    }
    trace: dict[str, Any] = {"trace": True}
    if arguments.trace != "path":
        trace = {"trace": arguments.trace, "max_nodes": arguments.max_nodes}
    return (
        datasets.to_dataset(arguments.train_rows, split="train", layout="sft", **trace, **game),
        datasets.to_dataset(arguments.train_rows, split="train", **game),
        datasets.to_dataset(arguments.test_rows, split="test", **game),
    )


class HeldOut(TrainerCallback):  # type: ignore[misc]
    """Has the model answer the test puzzles now and then, greedily, and logs its replies.

    TRL's own log keeps only the last batch of an evaluation, so this writes one of its own.
    """

    def __init__(self, model: Any, tokenizer: Any, puzzles: Any, arguments: argparse.Namespace) -> None:
        self.model, self.tokenizer, self.puzzles, self.arguments = model, tokenizer, puzzles, arguments
        self.log: Path = arguments.out / "test.jsonl"
        # It counts on from one trainer to the next.
        self.step = 0

    def replies(self, prompts: list[Any]) -> list[str]:
        texts = self.tokenizer.apply_chat_template(prompts, add_generation_prompt=True, tokenize=False)
        inputs = self.tokenizer(
            texts, padding=True, padding_side="left", add_special_tokens=False, return_tensors="pt"
        ).to(self.model.device)
        settings = {
            "max_new_tokens": self.arguments.max_tokens,
            "do_sample": False,
            "repetition_penalty": 1.0,
        }
        with torch.autocast(self.model.device.type, torch.bfloat16, enabled=self.arguments.bf16):
            outputs = self.model.generate(**inputs, **settings, use_cache=True)
        return list(
            self.tokenizer.batch_decode(outputs[:, inputs.input_ids.shape[1] :], skip_special_tokens=True)
        )

    def test(self) -> audit.LogReport:
        was_training, rows = self.model.training, []
        self.model.eval()
        for batch in self.puzzles.iter(self.arguments.batch * 4):
            for nums, target, reply in zip(
                batch["nums"], batch["target"], self.replies(batch["prompt"]), strict=True
            ):
                rows.append({"step": self.step, "nums": nums, "target": target, "response": reply})
        self.model.train(was_training)
        with self.log.open("a", encoding="utf-8") as log:
            log.writelines(json.dumps(row) + "\n" for row in rows)
        self.latest = audit.regrade(rows, rate=False)
        print(f"\nStep {self.step}: {accuracy(self.latest)} on the test split", flush=True)
        return self.latest

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self.step += 1
        if self.step % self.arguments.test_every == 0 or state.global_step == state.max_steps:
            self.test()


def accuracy(report: audit.LogReport) -> str:
    low, high = report.interval
    return f"{report.accuracy:.1%} (95% interval {low:.1%} to {high:.1%})"


def shared_settings(arguments: argparse.Namespace, name: str) -> dict[str, Any]:
    has_gpu = torch.cuda.is_available()
    return {
        "output_dir": str(arguments.out / name),
        "max_steps": getattr(arguments, f"{name}_steps"),
        "learning_rate": getattr(arguments, f"{name}_rate"),
        "per_device_train_batch_size": arguments.batch,
        "gradient_accumulation_steps": arguments.passes,
        "seed": arguments.seed,
        "use_cpu": not has_gpu,
        "bf16": arguments.bf16,
        "gradient_checkpointing": has_gpu,
        "logging_steps": 1,
        "save_strategy": "no",
        "report_to": "none",
    }


def fine_tune(held_out: HeldOut, traces: Any, arguments: argparse.Namespace) -> None:
    SFTTrainer(
        held_out.model,
        args=SFTConfig(max_length=None, **shared_settings(arguments, "sft")),
        train_dataset=traces,
        processing_class=held_out.tokenizer,
        callbacks=[held_out],
    ).train()


def reinforce(held_out: HeldOut, puzzles: Any, arguments: argparse.Namespace) -> audit.LogReport:
    """Runs GRPO, and regrades the trainer's own log of its samples."""
    config = GRPOConfig(
        num_generations=arguments.samples,
        max_completion_length=arguments.max_tokens,
        log_completions=True,
        num_completions_to_print=1,
        **shared_settings(arguments, "grpo"),
    )
    GRPOTrainer(
        held_out.model,
        reward_funcs=rewards.make_trl_reward(format_credit=0.1, log_puzzles=True),
        args=config,
        train_dataset=puzzles,
        processing_class=held_out.tokenizer,
        callbacks=[held_out],
    ).train()
    return audit.regrade(
        pyarrow.parquet.read_table(arguments.out / "grpo/completions"), by="step", rate=False
    )


def main() -> None:
    arguments = parse_arguments()
    try:
        traces, puzzles, test_puzzles = deal(arguments)
    except make24.InputError as error:
        raise SystemExit(f"error: {error}") from None
    set_seed(arguments.seed)
    tokenizer = AutoTokenizer.from_pretrained(arguments.model)
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    # Small updates are lost in 16-bit weights.
    model = AutoModelForCausalLM.from_pretrained(arguments.model, dtype=torch.float32)
    model.to("cuda" if torch.cuda.is_available() else "cpu")
    arguments.out.mkdir(parents=True, exist_ok=True)

    held_out = HeldOut(model, tokenizer, test_puzzles, arguments)
    before = held_out.test()
    summary = [f"Test accuracy before: {accuracy(before)}"]
    if arguments.sft_steps > 0:
        fine_tune(held_out, traces, arguments)
        summary.append(f"After fine-tuning: {accuracy(held_out.latest)}")
    if arguments.grpo_steps > 0:
        sampled = reinforce(held_out, puzzles, arguments)
        sampled.plot(arguments.out / "grpo.svg")
        print(f"\nGRPO's own samples, regraded: {sampled}")
        summary.append(f"After GRPO: {accuracy(held_out.latest)}")
    model.save_pretrained(arguments.out / "model")
    tokenizer.save_pretrained(arguments.out / "model")

    plot = audit.regrade(held_out.log, by="step", rate=False).plot(arguments.out / "accuracy.svg")
    print("", *summary, "", audit.compare(before, held_out.latest), "", f"The plot is {plot}", sep="\n")


if __name__ == "__main__":
    main()

"""The prompts of a dataset, as text or as chat messages, and the completions that follow them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from make24._errors import InputError
from make24._extras import need

Prompt: TypeAlias = bool | str | Callable[[Sequence[int], int], str]


def check_prompt(prompt: object, target_count: int) -> None:
    if not (isinstance(prompt, bool | str | None) or callable(prompt)):
        raise TypeError(f"prompt must be a bool, a string or a function, not a {type(prompt).__name__}")
    if isinstance(prompt, str) and "{nums}" not in prompt:
        raise InputError("a prompt must have {nums} in it")
    if isinstance(prompt, str) and "{target}" not in prompt and target_count > 1:
        raise InputError("a prompt must have {target} in it, unless there is only one target")


def ask(prompt: Prompt, cards: Sequence[int], target: int, choice: str | None) -> str:
    """The question about one puzzle. `choice` words its targets, if several win."""
    if callable(prompt):
        text: object = prompt(list(cards), target)
        if not isinstance(text, str):
            raise TypeError(f"the prompt function must return a string, not a {type(text).__name__}")
        return text
    # `str.format` would trip over the braces of a \boxed{}.
    return str(prompt).replace("{nums}", str(list(cards))).replace("{target}", choice or str(target))


def _chats(turns: dict[str, list[str]], count: int) -> Any:
    """A chat for each of `count` rows, with a message from each role."""
    arrow = need("pyarrow")
    contents = [content for chat in zip(*turns.values(), strict=True) for content in chat]
    fields = [arrow.array([*turns] * count, arrow.string()), arrow.array(contents, arrow.string())]
    starts = arrow.array(range(0, len(contents) + 1, len(turns)), arrow.int32())
    return arrow.ListArray.from_arrays(starts, arrow.StructArray.from_arrays(fields, ["role", "content"]))


@dataclass(frozen=True, kw_only=True)
class Framing:
    """What stands round each question."""

    is_chat: bool
    has_completion: bool
    system: str | None
    prefill: str | None

    def __post_init__(self) -> None:
        if self.has_completion and "<answer>" in (self.prefill or ""):
            raise InputError(
                "prefill cannot hold <answer> in the layout 'sft', whose completions open that tag"
            )

    def prompts(self, questions: list[str]) -> Any:
        arrow, count = need("pyarrow"), len(questions)
        if not self.is_chat:
            end = f"\n{self.prefill or ''}" if self.prefill or self.has_completion else ""
            return arrow.array([question + end for question in questions], arrow.string())
        turns = {"system": [self.system] * count} if self.system else {}
        turns["user"] = questions
        # Before a completion, it would be a second message from the assistant.
        if self.prefill and not self.has_completion:
            turns["assistant"] = [self.prefill] * count
        return _chats(turns, count)

    def completions(self, replies: list[str]) -> Any:
        arrow, prefill = need("pyarrow"), self.prefill or ""
        if "<think>" in prefill.rpartition("</think>")[2]:
            replies = [reply.replace("<answer>", "</think>\n<answer>") for reply in replies]
        if not self.is_chat:
            return arrow.array(replies, arrow.string())
        return _chats({"assistant": [prefill + reply for reply in replies]}, len(replies))

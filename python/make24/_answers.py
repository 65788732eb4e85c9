"""The text of an answer, out of whatever holds it."""

import math
from collections.abc import Mapping
from typing import Any

from make24._batches import is_listing
from make24._results import Solution


def _content(content: object) -> str:
    if isinstance(content, Mapping):
        # Parts such as images and reasoning are not the reply.
        return _content(content.get("text")) if content.get("type") in (None, "text", "output_text") else ""
    if isinstance(content, list | tuple) or getattr(content, "ndim", None) == 1:
        parts: Any = content
        return "".join(map(_content, parts))
    return content if isinstance(content, str) else ""


def _reply(messages: list[Mapping[str, Any]]) -> str:
    """The model's last words. What a tool or a user said is never its answer."""
    said = (message for message in reversed(messages) if message.get("role") in (None, "assistant", "model"))
    return next(filter(None, (_content(message.get("content")) for message in said)), "")


def answer_text(answer: Any) -> str:
    """The text of a string, a `Solution`, a chat message or a list of messages. A hole is empty."""
    if isinstance(answer, str):
        return answer
    is_pandas_hole = type(answer).__name__ == "NAType"
    if answer is None or is_pandas_hole or (isinstance(answer, float) and math.isnan(answer)):
        return ""
    if isinstance(answer, bytes):
        return answer.decode(errors="replace")
    if isinstance(answer, Solution):
        return answer.expression
    messages = list(answer) if is_listing(answer) else [answer]
    if all(
        isinstance(message, Mapping) and ("content" in message or "role" in message) for message in messages
    ):
        return _reply(messages)
    raise TypeError(f"an answer must be a string or chat messages, not this {type(answer).__name__}")

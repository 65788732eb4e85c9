"""The pieces of a report as text."""

from collections.abc import Iterable, Sequence

from make24._native import printable
from make24.audit._reading import BadLine

_MOST_SHOWN = 10


def counted(count: int, total: int) -> str:
    return f"{count:,} ({count / total:.1%})"


def some(lines: Sequence[object]) -> str:
    """The first few of these lines."""
    shown = ", ".join(map(str, lines[:_MOST_SHOWN])) + (", …" if len(lines) > _MOST_SHOWN else "")
    return f"line {shown}" if len(lines) == 1 else f"lines {shown}"


def section(title: str, rows: Iterable[tuple[str, str]]) -> list[str]:
    """A heading and its rows in two columns, or nothing if there are none."""
    listed = [(printable(name), printable(text)) for name, text in rows]
    width = max((len(name) for name, _ in listed), default=0)
    return ["", printable(title), *(f"  {name:<{width}}  {text}" for name, text in listed)] if listed else []


def bad_section(bad: Sequence[BadLine]) -> list[str]:
    shown = ((f"line {each.line}", each.error) for each in bad[:_MOST_SHOWN])
    return section(f"Bad lines, left out: {len(bad):,}", shown)

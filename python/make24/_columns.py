"""The puzzle in a row of data, wherever each framework keeps it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from make24 import _native
from make24._errors import InputError

# Data dealt under rules other than the classic ones carries them here, so that it is judged by them.
RULES_COLUMN = "make24_rules"
CLASSIC_RULES = _native.read_rules({})
# Where verl, its logs and reasoning-gym nest the puzzle.
_TRUTHS = ("ground_truth", "gts")
_NESTS = ("reward_model", *_TRUTHS, "metadata", "extra_info")
_FIELDS = ("cards", "target", "answer")


class Chosen(NamedTuple):
    """The columns that the caller named. The library finds the others."""

    cards: str | None = None
    target: str | None = None
    answer: str | None = None
    with_answers: bool = False


def chosen_in(options: Mapping[str, Any]) -> Chosen:
    return Chosen(options.get("cards_column"), options.get("target_column"), options.get("answer_column"))


@lru_cache(maxsize=256)
def _locate(names: tuple[str, ...], chosen: Chosen) -> tuple[list[str], str | None, str | None] | str:
    try:
        cards, target, answer = _native.locate([str(name) for name in names], chosen)
    except InputError as error:
        return str(error)
    target_name, answer_name = (None if at is None else names[at] for at in (target, answer))
    return [names[at] for at in cards], target_name, answer_name


def locate(row: Mapping[str, Any], chosen: Chosen) -> tuple[list[str], str | None, str | None]:
    """The names of the columns of the cards, the target and the answer."""
    found = _locate(tuple(row), chosen)
    if isinstance(found, str):
        raise InputError(found)
    return found


def as_mapping(value: object) -> Mapping[str, Any] | None:
    """`value` if it is a mapping, or the one in a string, as JSON or as Python prints it."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        for text in (value, value.replace("'", '"')):
            with suppress(ValueError, RecursionError):
                return dict(json.loads(text))
    return value if isinstance(value, Mapping) else None


def is_number(value: Any) -> bool:
    try:
        _native.read_puzzle([1], value, {})
    except (InputError, TypeError):
        return False
    return True


def _nested(row: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for name in _NESTS:
        if (inner := as_mapping(row.get(name))) is not None:
            yield inner
            yield from _nested(inner)


def has_cards(row: Mapping[str, Any], chosen: Chosen) -> bool:
    return not isinstance(_locate(tuple(row), Chosen(chosen.cards)), str)


def has_target(row: Mapping[str, Any], chosen: Chosen) -> bool:
    """Whether a row that has cards has a column for its target."""
    found = _locate(tuple(row), Chosen(chosen.cards, chosen.target))
    return not isinstance(found, str) and found[1] is not None


def flattened(row: Mapping[str, Any], chosen: Chosen) -> Mapping[str, Any]:
    """`row`, with the fields of a nested puzzle brought to the top."""
    flat = row
    if not has_cards(row, chosen):
        flat = next(({**inner, **row} for inner in _nested(row) if has_cards(inner, chosen)), row)
    if has_target(flat, chosen):
        return flat
    # A target kept apart from its cards must not be taken for 24.
    name, holders = chosen.target or "target", [row, *_nested(row)]
    named = (each[name] for each in holders if name in each)
    truths = (
        each[truth] for each in holders for truth in _TRUTHS if truth in each and is_number(each[truth])
    )
    return next(({**flat, name: target} for target in chain(named, () if chosen.target else truths)), flat)


def puzzle_columns(columns: Mapping[str, Any], chosen: Chosen) -> list[str]:
    """The names of those of `columns` that may hold some of a puzzle. There is at least one."""
    nests = [name for name in _NESTS if name in columns]
    # What the top lacks may be nested.
    top = {**columns, chosen.cards or "cards": None} if nests and not has_cards(columns, chosen) else columns
    cards, target, _ = locate(top, Chosen(chosen.cards) if nests and not has_target(top, chosen) else chosen)
    return [name for name in (*cards, target, *nests, RULES_COLUMN) if name and name in columns]


def rules_cell(options: Mapping[str, Any]) -> str | None:
    """The cell of `RULES_COLUMN` for the rules among `options`, or `None` if they are the classic ones."""
    rules = _native.read_rules({name: options[name] for name in options.keys() & {"rules", *CLASSIC_RULES}})
    changed = {name: value for name, value in rules.items() if value != CLASSIC_RULES[name]}
    return json.dumps(changed) if changed else None


@lru_cache(maxsize=64)
def _rules(text: str) -> Mapping[str, Any]:
    rules = as_mapping(text)
    if rules is None or not rules.keys() <= CLASSIC_RULES.keys():
        raise InputError(f"{RULES_COLUMN} must be a JSON object of rules, not {text[:60]!r}")
    return rules


def with_rules(cell: object, options: Mapping[str, Any]) -> Mapping[str, Any]:
    """The rules in a cell of `RULES_COLUMN`, unless `options` override them, and the other options."""
    is_blank = cell is None or cell != cell or cell == ""
    if is_blank:
        return options
    given = {name: value for name, value in options.items() if value is not None or name == "target"}
    return given if "rules" in given else {**_rules(str(cell)), **given}


def puzzle_in(
    row: Mapping[str, Any], chosen: Chosen, options: Mapping[str, Any]
) -> tuple[Any, dict[str, Any]]:
    """The cards of `row`, and the keywords that `check` needs for it: its target and its rules."""
    row = flattened(row, chosen)
    cards, target, _ = locate(row, chosen)
    keywords = dict(with_rules(row.get(RULES_COLUMN), options))
    for field in _FIELDS:
        keywords.pop(f"{field}_column", None)
    if target is not None:
        keywords["target"] = row[target]
    return (row[cards[0]] if len(cards) == 1 else [row[name] for name in cards]), keywords

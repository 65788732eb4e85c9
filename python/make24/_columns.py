"""The puzzle in a row of data. The library finds it, wherever each framework keeps it."""

import json
from collections.abc import Mapping
from typing import Any

from make24 import _native
from make24._options import GameOptions, ReadingOptions

# Data dealt under rules other than the classic ones carries them here, so that it is judged by them.
RULES_COLUMN = "make24_rules"
CLASSIC_RULES = _native.read_rules({})
# These say where a row's puzzle and answer are.
READING_KEYWORDS = {*ReadingOptions.__annotations__, "answer_column"}
_READER_KEYWORDS = {*READING_KEYWORDS, *GameOptions.__annotations__}


def for_reader(options: Mapping[str, Any]) -> dict[str, Any]:
    """Those of `options` that bear on how rows are read."""
    return {name: value for name, value in options.items() if name in _READER_KEYWORDS and value is not ...}


def for_row(row: _native.Row, options: Mapping[str, Any]) -> dict[str, Any]:
    """The keywords that `check` needs for `row`: `options` with its own rules, and with no target."""
    rest = {
        name: value for name, value in options.items() if name not in READING_KEYWORDS and name != "target"
    }
    return rest | row.rules


def rules_cell(options: Mapping[str, Any]) -> str | None:
    """The cell of `RULES_COLUMN` for the rules among `options`, or `None` if they are the classic ones."""
    rules = _native.read_rules({name: options[name] for name in options.keys() & {"rules", *CLASSIC_RULES}})
    changed = {name: value for name, value in rules.items() if value != CLASSIC_RULES[name]}
    return json.dumps(changed) if changed else None

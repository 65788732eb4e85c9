"""Regrades a log of a model's answers, or examines a dataset. `python -m make24.audit` does the same.

A source is a file (JSON Lines, JSON, CSV, Parquet or lines of hands, gzipped or not), or rows in memory: a
list of dicts, a Hugging Face `Dataset`, a pandas `DataFrame` or a `pyarrow.Table`.
"""

from typing import Any

from make24._rows import Chosen
from make24._sources import open_table
from make24._types import Source
from make24.audit._common import BadLine
from make24.audit._dataset import DatasetReport, Repeat, examine, examine_table
from make24.audit._log import LOG_KEYWORDS, Disagreement, LogReport, Tally, regrade, regrade_table

__all__ = [
    "BadLine",
    "DatasetReport",
    "Disagreement",
    "LogReport",
    "Repeat",
    "Tally",
    "audit",
    "examine",
    "regrade",
]


def audit(source: Source, other: Source | None = None, **options: Any) -> LogReport | DatasetReport:
    """`regrade` if `source` comes alone and has answers, and otherwise `examine`."""
    if other is not None:
        return examine(source, other, **options)
    if options.keys() & LOG_KEYWORDS:
        return regrade(source, **options)
    chosen = Chosen(options.pop("cards_column", None), options.pop("target_column", None))
    with open_table(source, chosen, options) as table:
        return regrade_table(table, **options) if table.has_column(None) else examine_table(table, **options)

"""Regrades a log of a model's answers, or examines a dataset. `python -m make24.audit` does the same.

A source is a file (JSON, CSV, a workbook, Parquet or lines of hands, gzipped or not), or rows in memory: a
list of dicts, a Hugging Face `Dataset`, a pandas `DataFrame` or a `pyarrow.Table`.
"""

from typing import Any

from make24._public import publish
from make24._types import Source, Unpack
from make24.audit._comparison import Comparison, compare
from make24.audit._dataset import Examined, examine
from make24.audit._log import LOG_KEYWORDS, LogOptions, regrade, regrade_rows
from make24.audit._reading import BadLine, Reading
from make24.audit._reports import DatasetReport, Disagreement, LogReport, PuzzleTally, Repeat, Tally

__all__ = [
    "BadLine",
    "Comparison",
    "DatasetReport",
    "Disagreement",
    "LogReport",
    "PuzzleTally",
    "Repeat",
    "Tally",
    "audit",
    "compare",
    "examine",
    "regrade",
]


def audit(
    source: Source, other: Source | None = None, **options: Unpack[LogOptions]
) -> LogReport | DatasetReport:
    """`regrade` if `source` comes alone and has answers, and otherwise `examine`."""
    keywords: dict[str, Any] = dict(options)
    if other is not None:
        return examine(source, other, **keywords)
    if options.keys() & LOG_KEYWORDS:
        return regrade(source, **options)
    reading = Reading(source, options, "either")
    return regrade_rows(reading) if reading.first.answers else Examined(reading).report


publish(globals())

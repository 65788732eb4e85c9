"""`python -m make24.audit`. Its exit codes are the command's."""

import argparse
import io
import json
import os
import re
import sys
from typing import NoReturn

from make24._errors import InputError
from make24._files import is_among
from make24._native import printable, rule_flags
from make24.audit import DatasetReport, LogReport, audit, examine, regrade
from make24.audit._log import LOG_KEYWORDS
from make24.audit._reports import plot_path

_COLUMN_FLAGS = {
    "--cards-column": "the column of the cards",
    "--target-column": "the column of the target",
    "--answer-column": "the column of the model's answer",
    "--sheet": "the sheet of a workbook",
    "--stored-column": "the column of the log's own verdict or reward",
    "--by": "a column to give the accuracy by, such as the step; or size, level or target",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


# The library's messages name keywords, and the command has flags.
_KEYWORD = (
    r"\b(cards|target|answer)_column\b|(?:(?<=with )|(?<=out )|(?<=than ))(pattern|sheet|rules|target)\b"
)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="python -m make24.audit",
        description="Regrade a log of answers. Given a file without answers, or two files, examine them as "
        "datasets: duplicates, overlap, unsolvable rows and rows that need only + and -.",
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
    )
    parser.add_argument(
        "source", metavar="FILE", help="JSON, CSV, a workbook or Parquet; - is standard input"
    )
    parser.add_argument("other", metavar="OTHER", nargs="?", help="a second dataset, to look for overlap")
    parser.add_argument("--dataset", action="store_true", help="examine FILE even though it has answers")
    parser.add_argument("--json", action="store_true", help="print the whole report as one line of JSON")
    parser.add_argument("--plot", metavar="FILE.svg", help="draw the accuracy by level, or as --by says")
    parser.add_argument("--strict", action="store_true", help="count only plain ASCII expressions as right")
    parser.add_argument("-k", type=int, action="append", help="a k for pass@k and maj@k; may be repeated")
    parser.add_argument(
        "--no-rate", dest="rate", action="store_false", help="leave out the accuracy by level"
    )
    parser.add_argument("--time-limit", type=float, metavar="SECONDS", help="for each search (default 60)")
    parser.add_argument("--memory-limit", metavar="SIZE", help="for each search (default 2GiB)")
    parser.add_argument("--threads", type=int, metavar="N", help="for each search (default: every core)")
    columns, rules = parser.add_argument_group("columns"), parser.add_argument_group("rules")
    for flag, text in _COLUMN_FLAGS.items():
        columns.add_argument(flag, metavar="NAME", help=text)
    columns.add_argument(
        "--pattern", metavar="REGEX", help="its groups cards and target take the puzzle out of a cell"
    )
    for flag, text, kind in rule_flags():
        if kind == "bool":
            rules.add_argument(f"--{flag}", action="store_true", help=text)
        else:
            rules.add_argument(f"--{flag}", type=int if kind == "int" else str, help=text)
    return parser


def _exit_code(report: LogReport | DatasetReport) -> int:
    if isinstance(report, LogReport):
        return 2 if report.bad_lines else 3 if "unknown" in report.verdicts else 0
    both = [report, report.other or report]
    return 2 if any(each.bad_lines for each in both) else 3 if any(each.unknown for each in both) else 0


def _show(text: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        print(text, flush=True)
    except OSError as error:
        # Otherwise Python would try to flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise


def _main() -> int:
    parser = _parser()
    options = vars(parser.parse_args())
    as_json, is_dataset = options.pop("json", False), options.pop("dataset", False) or "other" in options
    plot = options.pop("plot", None)
    if is_dataset and (plot is not None or options.keys() & LOG_KEYWORDS):
        parser.error(
            "--strict, -k, --no-rate, --by, --plot, --answer-column and --stored-column are for a log"
        )
    if plot is not None and "by" not in options and not options.get("rate", True):
        parser.error("--plot with --no-rate needs --by")
    try:
        if any(is_among(sys.stdout, options.get(name)) for name in ("source", "other")):
            raise InputError("the input and standard output are the same file; write the report to another")
        report: LogReport | DatasetReport
        if plot is None:
            report = (examine if is_dataset else audit)(**options, skip_bad=True)
        else:
            if is_among(plot_path(plot), [options["source"]]) or is_among(plot, [sys.stdout]):
                raise InputError("the plot is also the input or standard output; write it to another file")
            report = regrade(**options, skip_bad=True)
            report.plot(plot)
        _show(json.dumps(report.to_dict()) if as_json else str(report))
    except (InputError, OSError, ModuleNotFoundError) as error:
        cause = re.sub(_KEYWORD, lambda name: "--" + name[0].replace("_", "-"), str(error))
        print("error:", printable(cause), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return _exit_code(report)


if __name__ == "__main__":
    raise SystemExit(_main())

"""An exact solver, judge and dealer for the 24 game and Countdown.

>>> import make24
>>> make24.solve([3, 3, 8, 8]).pretty
'8 ÷ (3 − 8 ÷ 3)'
>>> make24.check([4, 4, 6, 8], "<answer>(4 + 8) × (6 − 4)</answer>").correct
True

For language models, see `make24.rewards`, `make24.datasets`, `make24.env`, `make24.audit` and `make24.ray`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from make24 import _native
from make24._dealing import deal, iter_deal
from make24._errors import DealError, Error, InputError, LimitError, MemoryLimitError, TimeLimitError
from make24._judging import check_batch, hint, trace
from make24._native import Judgement, check
from make24._public import publish
from make24._results import (
    Census,
    CensusRow,
    Dealt,
    Hint,
    Made,
    Rating,
    Reach,
    Solution,
    Solutions,
    TargetCount,
    Trace,
    TracedStep,
)
from make24._solving import closest, count_solutions, is_solvable, rate, solutions, solve, solve_batch
from make24._surveying import census, census_rows, first_missing, targets, values

__version__: str = _native.VERSION

__all__ = [
    "Census",
    "CensusRow",
    "DealError",
    "Dealt",
    "Error",
    "Hint",
    "InputError",
    "Judgement",
    "LimitError",
    "Made",
    "MemoryLimitError",
    "Rating",
    "Reach",
    "Solution",
    "Solutions",
    "TargetCount",
    "TimeLimitError",
    "Trace",
    "TracedStep",
    "census",
    "census_rows",
    "check",
    "check_batch",
    "closest",
    "count_solutions",
    "deal",
    "first_missing",
    "hint",
    "is_solvable",
    "iter_deal",
    "rate",
    "solutions",
    "solve",
    "solve_batch",
    "targets",
    "trace",
    "values",
]

_SUBMODULES = ("audit", "datasets", "env", "ray", "rewards")
publish(globals(), *_SUBMODULES)

if TYPE_CHECKING:
    from make24 import audit as audit
    from make24 import datasets as datasets
    from make24 import env as env
    from make24 import ray as ray
    from make24 import rewards as rewards
else:

    def __getattr__(name: str) -> object:
        if name in _SUBMODULES:
            return import_module(f"make24.{name}")
        raise AttributeError(f"module 'make24' has no attribute {name!r}")

"""The optional dependencies, imported when first needed."""

from importlib import import_module
from typing import Any

_EXTRAS = {"pyarrow": "parquet", "datasets": "datasets", "ray": "ray"}


def need(module: str) -> Any:
    """The module, or an error that says how to install it."""
    package = module.partition(".")[0]
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name != package:
            raise
        advice = f"this needs {package}: pip install 'make24[{_EXTRAS[package]}]'"
        raise ModuleNotFoundError(advice, name=package) from None

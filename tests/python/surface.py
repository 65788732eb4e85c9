"""The package's public names as text. Run this to print what `released/surface.txt` should hold."""

import dataclasses
import inspect
import re
import sys
import typing
from importlib import import_module

from support import run

MODULES = ["make24", "make24.audit", "make24.datasets", "make24.env", "make24.ray", "make24.rewards"]


def parameters(function):
    """The signature without its types, and with the keywords that `**options` stands for."""
    shown = []
    for parameter in inspect.signature(function).parameters.values():
        kind = parameter.annotation
        if parameter.kind is parameter.VAR_KEYWORD and isinstance(kind, str):
            kind = eval(kind, function.__globals__)
        if typing.get_origin(kind) is typing.Unpack:
            names = sorted(typing.get_args(kind)[0].__annotations__)
            shown += [inspect.Parameter(name, parameter.KEYWORD_ONLY) for name in names]
        else:
            shown.append(parameter.replace(annotation=parameter.empty))
    return str(inspect.Signature(shown)).replace("Ellipsis", "...")


def members(kind):
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    protocols = ["__bool__", "__getitem__", "__iter__", "__len__"]
    others = [name for name in dir(kind) if not name.startswith("_") or name in protocols]
    return " ".join(dict.fromkeys(fields + others))


def described(item):
    if not inspect.isclass(item):
        return parameters(item)
    if issubclass(item, Exception):
        return f" < {' '.join(base.__name__ for base in item.__bases__)}"
    return f": {members(item)}"


def surface():
    lines = []
    for module in map(import_module, MODULES):
        public = [name for name in dir(module) if not name.startswith("_")]
        for name in public:
            item = getattr(module, name)
            lines.append(f"{module.__name__}.{name}{'' if inspect.ismodule(item) else described(item)}")
    flags = re.findall(r"(?m)^  (--?[a-z-]+)", run(sys.executable, "-m", "make24.audit", "--help").stdout)
    return [*lines, f"python -m make24.audit {' '.join(sorted(flags))}"]


if __name__ == "__main__":
    print(*surface(), sep="\n")

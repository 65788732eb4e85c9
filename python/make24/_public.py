"""What a public module shows of itself."""

from typing import Any


def publish(namespace: dict[str, Any], *submodules: str) -> None:
    """Makes the module with these globals the home of the names in its `__all__`, and lists no others.

    A pickle names the module of its class, so this keeps the private modules free to move.
    """
    for name in namespace["__all__"]:
        if namespace[name].__module__ != namespace["__name__"]:
            namespace[name].__module__ = namespace["__name__"]
    dunders = [name for name in namespace if name.startswith("__")]
    namespace["__dir__"] = lambda: [*dunders, *namespace["__all__"], *submodules]

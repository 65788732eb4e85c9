"""The stages of a curriculum, each as the whole of its keywords."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from make24._errors import InputError
from make24._options import GameOptions

Stages: TypeAlias = Sequence[Mapping[str, Any]]
Mix: TypeAlias = Mapping[Any, float | str]

_OF_THE_WHOLE = {"lang", "threads", "time_limit", "memory_limit"}
_OF_A_STAGE = {*GameOptions.__annotations__, "level", "mix", "require", "unsolvable", "share"} - _OF_THE_WHOLE
# A stage that gives one of a pair sets the other aside.
_RIVALS = {"target": "targets", "targets": "target", "level": "mix", "mix": "level"}


def staged(options: Mapping[str, Any], stages: Stages | None) -> list[dict[str, Any]]:
    """`options` as each of `stages` changes them, or `options` alone."""
    if stages is None:
        return [dict(options)]
    if not isinstance(stages, Sequence) or not all(isinstance(stage, Mapping) for stage in stages):
        raise TypeError('stages must be a list of keywords, as [{"size": 3}, {"size": 4}] is')
    if not stages:
        raise InputError("stages must have at least one stage")
    if options.get("shard") and len(stages) > 1:
        raise InputError("shard cannot go with stages, since two shards could then share a puzzle")
    merged = []
    for number, stage in enumerate(stages, 1):
        for name in stage:
            if name not in _OF_A_STAGE:
                raise TypeError(
                    f"stages: stage {number} cannot set {name!r}, only its game, levels and share"
                )
        set_aside = {_RIVALS.get(name) for name in stage}
        merged.append({name: value for name, value in options.items() if name not in set_aside} | dict(stage))
    return merged

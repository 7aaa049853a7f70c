"""Asks a node about the tensors that it saved."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from torch import Tensor

from repro.tracing.recording import graph, values

_RAW = "_raw_saved_"


def errors(node: graph.Node) -> Iterator[tuple[str, str]]:
    """Each saved tensor that can no longer be had, by name, with the error that it gives."""
    for name in _names(node):
        try:
            if not _is_packed(node, name):
                getattr(node, "saved_tensors" if name == "tensors" else f"_saved_{name}")
        except (RuntimeError, AttributeError) as error:
            yield name, str(error)


def readable(node: graph.Node) -> list[Tensor]:
    """What the node has saved, as far as it can be had without recomputing anything."""
    found: list[Tensor] = []
    for name in _names(node):
        with suppress(RuntimeError, AttributeError):
            if not _is_packed(node, name):
                held = getattr(node, "saved_tensors" if name == "tensors" else f"_saved_{name}")
                found += filter(values.is_readable, graph.tensors_in(held))
    return found


def tensors(node: graph.Node, name: str, message: str) -> list[Tensor]:
    """The saved tensors themselves, past the version check."""
    found = []

    def refuse(_: object) -> None:
        raise RuntimeError(message)  # hooks take the check away, so this stands in for it

    for slot in _slots(node, name):
        try:
            if hasattr(type(slot), "data"):
                found.append(slot.data)
            else:
                slot.register_hooks(found.append, refuse)
        except RuntimeError:  # nothing was saved in this slot
            continue
    return [tensor for tensor in found if tensor is not None]


def _slots(node: graph.Node, name: str) -> tuple[Any, ...]:
    raw = getattr(node, _RAW + name)
    return raw if isinstance(raw, tuple) else (raw,)


def _names(node: graph.Node) -> list[str]:
    return [name.removeprefix(_RAW) for name in dir(type(node)) if name.startswith(_RAW)]


def _is_packed(node: graph.Node, name: str) -> bool:
    """Unpacking what a hook packed would run a checkpointed block once more."""
    return any(getattr(slot, "unpack_hook", None) for slot in _slots(node, name))

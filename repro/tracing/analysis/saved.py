"""Asks a node about the tensors that it saved."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from repro.tracing.recording import graph

_RAW = "_raw_saved_"


def complaints(node: graph.Node) -> Iterator[tuple[str, str]]:
    """Each saved tensor that can no longer be had, by name, with the error that it gives."""
    for attribute in dir(type(node)):
        if attribute.startswith(_RAW):
            name = attribute.removeprefix(_RAW)
            try:
                # Unpacking what a hook packed would run a checkpointed block once more.
                if not any(getattr(slot, "unpack_hook", None) for slot in _slots(node, name)):
                    getattr(node, "saved_tensors" if name == "tensors" else f"_saved_{name}")
            except (RuntimeError, AttributeError) as error:
                yield name, str(error)


def tensors(node: graph.Node, name: str, complaint: str) -> list[Any]:
    """The saved tensors themselves, past the version check."""
    found = []

    def refuse(_: object) -> None:
        raise RuntimeError(complaint)  # hooks take the check away, so this stands in for it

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

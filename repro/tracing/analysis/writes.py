"""Who wrote to a tensor that backward needs, and which nodes had saved it."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import NamedTuple

from torch import Tensor

from repro.tracing.analysis import saved
from repro.tracing.recording import graph
from repro.tracing.recording.interface import Recording
from repro.tracing.recording.records import Write
from repro.tracing.stack.sites import Site

_FACTS = re.compile(r"\[([\d, ]*)\]\].*?is at version (\d+); expected version (\d+)", re.DOTALL)


class Mismatch(NamedTuple):
    """What PyTorch's message says of the tensor."""

    shape: list[int]
    version: int
    expected: int

    @classmethod
    def in_message(cls, message: str) -> Mismatch | None:
        facts = _FACTS.search(message)
        if facts is None:
            return None
        return cls([int(n) for n in re.findall(r"\d+", facts[1])], int(facts[2]), int(facts[3]))


class Saver(NamedTuple):
    """A node whose saved tensor has been written to since."""

    node: graph.Node
    site: Site | None
    is_result: bool  # or else one of the operation's inputs
    mismatch: Mismatch
    tensor: Tensor | None
    write: Write | None


def savers(recording: Recording, nodes: Mapping[graph.Node, Site | None]) -> list[Saver]:
    """In the order in which backward comes to them."""
    found = []
    for node in sorted(nodes, key=graph.age, reverse=True):
        for name, message in saved.errors(node):
            if mismatch := Mismatch.in_message(message):
                tensors = saved.tensors(node, name, message)
                alike = [tensor for tensor in tensors if list(tensor.shape) == mismatch.shape]
                tensor, write = _written(recording, alike, mismatch.expected)
                is_result = name.startswith("result")
                found.append(Saver(node, nodes[node], is_result, mismatch, tensor, write))
    return found


def lookalike(recording: Recording, mismatch: Mismatch, since: int) -> Write | None:
    """Some nodes hide what they saved. Then shape and versions must point to one line alone."""
    writes = [
        (history.shapes, write)
        for history in recording.all_writes()
        if history.writes[-1].after == mismatch.version
        if (write := history.leaving(mismatch.expected)) and write.site.tick > since
    ]
    shapes = mismatch.shape, mismatch.shape[::-1]
    alike = [write for own, write in writes if any(list(shape) in shapes for shape in own)]
    size = max(math.prod(mismatch.shape), 1)
    alike = alike or [write for own, write in writes if own[-1].numel() % size == 0]
    return alike[0] if len({write.site.user_frame() for write in alike}) == 1 else None


def _written(
    recording: Recording, tensors: list[Tensor], expected: int
) -> tuple[Tensor | None, Write | None]:
    for tensor in tensors:
        history = recording.writes_to(tensor)
        if history and (write := history.leaving(expected)):
            return tensor, write
    return next(iter(tensors), None), None

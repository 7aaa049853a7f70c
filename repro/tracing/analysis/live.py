"""Finds the tensors that hold a graph now. It searches the whole heap, so it is for rare use."""

from __future__ import annotations

import gc
from typing import NamedTuple

from torch import Tensor

from repro.tracing.recording import graph
from repro.tracing.stack.sites import Site


class Live(NamedTuple):
    tensor: Tensor
    node: graph.Node
    site: Site


def with_graph() -> list[Live]:
    """The newest first."""
    found = []
    for tensor in [item for item in gc.get_objects() if type(item) is Tensor]:
        node = graph.settled_node(tensor) if tensor.requires_grad else None
        if node is not None and (site := graph.site_of(node)):
            found.append(Live(tensor, node, site))
    return sorted(found, key=lambda one: -one.site.tick)

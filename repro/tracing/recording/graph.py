"""Reads and stamps autograd's nodes. A stamp lives in its node's metadata and dies with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

import torch
from torch import Tensor

from repro.tracing.stack.sites import Site

Node = Any
MADE, PASSED, LEAVES = "repro.made", "repro.passed", "repro.leaves"
AccumulateGrad = torch._C._functions.AccumulateGrad
_COMMON = {Tensor, torch.nn.Parameter}
_SIMPLE = {int, float, bool, str, type(None)}


def node_of(tensor: Any) -> Node | None:
    try:
        return tensor.grad_fn
    except RuntimeError:  # a view whose base was changed where autograd cannot follow
        return None


def base_of(tensor: Any) -> Any:
    return tensor if tensor._base is None else tensor._base


def settled_node(tensor: Any) -> Node | None:
    """The base's node: asking a stale view for its own builds one, and so reorders backward."""
    return node_of(base_of(tensor))


def stamp_of(node: Node | None) -> Site | None:
    return None if node is None else node.metadata.get(MADE)


def children(node: Node) -> list[Node]:
    return [child for child, _ in node.next_functions if child is not None]


def walk(roots: Iterable[Node]) -> Iterator[tuple[Node, Site | None]]:
    """Each node with its site. An operation stamps only its last node; the others inherit."""
    seen = set()
    stack: list[tuple[Node, Site | None]] = [(root, None) for root in roots]
    while stack:
        node, site = stack.pop()
        if node not in seen:
            seen.add(node)
            site = node.metadata.get(MADE, site)
            yield node, site
            stack += [(child, site) for child, _ in node.next_functions if child is not None]


def tensors_in(value: Any, depth: int = 3) -> list[Any]:
    if isinstance(value, Tensor):
        return [value]
    if isinstance(value, dict):
        value = list(dict.values(value))
    if not depth or not isinstance(value, (tuple, list)):
        return []
    if len(value) > 64 and type(value[0]) in _SIMPLE:  # data on its way into a tensor
        return []
    found = []
    for item in value:
        if type(item) in _COMMON:
            found.append(item)
        elif type(item) not in _SIMPLE:
            found += tensors_in(item, depth - 1)
    return found


def roots_of(outputs: Any) -> list[Node]:
    edge = torch.autograd.graph.GradientEdge
    items = [outputs] if isinstance(outputs, (torch.Tensor, edge)) else outputs
    nodes = [item.node for item in items if isinstance(item, edge)]
    nodes += [node_of(item) for item in items if isinstance(item, torch.Tensor)]
    return [node for node in nodes if node is not None]

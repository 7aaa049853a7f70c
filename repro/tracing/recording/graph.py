"""Reads and stamps autograd's nodes. A stamp lives in its node's metadata and dies with it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

import torch
from torch import Tensor
from torch.utils.hooks import RemovableHandle

from repro.tracing.stack.sites import Site

MADE, PASSED, LEAVES, CUTS = "repro.made", "repro.passed", "repro.leaves", "repro.cuts"
AccumulateGrad = torch._C._functions.AccumulateGrad
_COMMON = {Tensor, torch.nn.Parameter}
_SIMPLE = {int, float, bool, str, type(None)}


class OutputMetadata(Protocol):
    shape: list[int]
    dtype: torch.dtype


class Node(Protocol):
    """A `grad_fn`, with the private parts that the tracer reads."""

    metadata: dict[str, Any]
    next_functions: tuple[tuple[Node | None, int], ...]
    _input_metadata: tuple[OutputMetadata, ...]  # of the forward operation's outputs
    variable: Tensor  # only AccumulateGrad has one

    def __call__(self, *gradients: Tensor) -> object: ...
    def name(self) -> str: ...
    def _sequence_nr(self) -> int: ...
    def register_hook(self, hook: Callable[..., None]) -> RemovableHandle: ...
    def register_prehook(self, hook: Callable[..., None]) -> RemovableHandle: ...


def node_of(tensor: Tensor) -> Node | None:
    try:
        return tensor.grad_fn  # type: ignore[no-any-return]
    except RuntimeError:  # a view whose base was changed where autograd cannot follow
        return None


def base_of(tensor: Tensor) -> Tensor:
    return tensor if tensor._base is None else tensor._base


def settled_node(tensor: Tensor) -> Node | None:
    """The base's node: asking a stale view for its own builds one, and so reorders backward."""
    return node_of(base_of(tensor))


def site_of(node: Node | None) -> Site | None:
    """A custom Function's node has no metadata yet when it is made, so it has an attribute."""
    return None if node is None else node.metadata.get(MADE) or getattr(node, MADE, None)


def function_of(node: Node) -> type[torch.autograd.Function] | None:
    return getattr(node, "_forward_cls", None)


def kind_of(node: Node) -> str:
    """`Mul` for `MulBackward0`."""
    return node.name().partition("Backward")[0]


def age(node: Node) -> int:
    """Backward runs the nodes in the reverse of this order."""
    return node._sequence_nr()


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
            site = site_of(node) or site
            yield node, site
            stack += [(child, site) for child, _ in node.next_functions if child is not None]


def tensors_in(value: object, depth: int = 3) -> list[Tensor]:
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

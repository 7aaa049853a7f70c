"""Follows values that are not finite through one backward pass, under anomaly mode or an audit."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor

from repro.tracing.recording import graph, operations
from repro.tracing.stack.sites import Site


class Origin(NamedTuple):
    """The node whose gradient went bad first, and the forward operation that fed it a bad value."""

    node: str
    site: Site | None
    forward: Site | None


def is_readable(tensor: Tensor) -> bool:
    """Whether the values can be looked at without the program noticing."""
    if tensor is None or type(tensor) not in (torch.Tensor, torch.nn.Parameter):
        return False
    if tensor.layout != torch.strided or tensor.is_meta or tensor.is_nested:
        return False
    if tensor.is_cuda and torch.cuda.is_current_stream_capturing():
        return False
    return bool(tensor.is_floating_point() and tensor.element_size() > 1)


def is_finite(tensor: Tensor) -> bool:
    if not is_readable(tensor):
        return True
    with torch._C._DisableTorchDispatch():
        values = tensor.detach()
        # The sum is the cheap test, but it can overflow.
        return math.isfinite(values.sum().item()) or bool(values.isfinite().all())


def if_it_spoils(site: Site) -> Site | None:
    """A NaN that is written out marks missing data on purpose; one from arithmetic does not."""
    return site if site.op.strip("_") in operations.SPOILING else None


class NanHooks:
    """Hooks every node for the length of one pass. `release` must follow."""

    def __init__(
        self,
        roots: list[graph.Node],
        on_bug: Callable[[Exception], None],
        latest_operation: Callable[[], Site | None],
    ) -> None:
        self._latest_operation = latest_operation
        self.latest: Origin | None = None
        self.at_leaf: Origin | None = None
        self._on_bug = on_bug
        self._sites = dict(graph.walk(roots))
        self._arrived: dict[graph.Node, Origin] = {}
        self._handles = [
            node.register_hook(partial(self._ran, node))
            for node in self._sites
            if type(node) is not graph.AccumulateGrad
        ]

    def release(self) -> None:
        for handle in self._handles:
            handle.remove()
        self._handles, self._sites, self._arrived = [], {}, {}

    def _ran(self, node: graph.Node, given: tuple[Tensor | None, ...], _: object) -> None:
        try:
            with torch._C.DisableTorchFunction():
                self._follow(node, given)
        except Exception as bug:
            self._on_bug(bug)

    def _follow(self, node: graph.Node, given: tuple[Tensor | None, ...]) -> None:
        for gradient, (child, _) in zip(given, node.next_functions, strict=False):
            if child is None or is_finite(gradient):
                continue
            origin = self.latest = self._arrived.get(node) or self._origin(node)
            self._arrived.setdefault(child, origin)
            if type(child) is graph.AccumulateGrad and self.at_leaf is None:
                self.at_leaf = origin

    def _origin(self, node: graph.Node) -> Origin:
        """Walks back through the forward values for as long as they are not finite."""
        own = self._sites.get(node)
        if function := graph.function_of(node):
            # A custom backward is Python code, which has just run under the mode.
            latest, code = self._latest_operation(), getattr(function.backward, "__code__", None)
            own = latest if latest and any(code is ran for ran, _ in latest.stack) else own
        bad = [own] if own and not own.finite else []
        stack, seen = graph.children(node), set()
        while stack:
            child = stack.pop()
            site = child.metadata.get(graph.MADE)  # a custom Function's result was not looked at
            if child in seen or (site and site.finite):
                continue
            seen.add(child)
            bad += [site] if site else []
            stack += graph.children(child)
        first = min(bad, key=lambda site: site.tick, default=None)
        return Origin(node.name(), own, first and (first.spoiled_by or first))

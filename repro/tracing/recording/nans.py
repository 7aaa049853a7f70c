"""Finds where values that are not finite began, under anomaly mode or an audit.

`look` and `NanHooks` see every operation and every node, and wait for the device at each.
`leave_probes` sees only what can make or remove a NaN, and waits for nothing until `read_probes`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor

from repro.tracing.recording import graph, operations, values
from repro.tracing.recording.values import Bad, Probe
from repro.tracing.stack.sites import Site

_PROBES = "repro.probes"
Gradients = tuple[Tensor | None, ...]


class Spoiled(NamedTuple):
    """The result of an operation was not finite."""

    site: Site
    bad: Bad
    was_given: bool = False  # an input was not finite already


class Origin(NamedTuple):
    """The node whose gradient went bad first, and the forward operation that fed it a bad value."""

    node: str  # empty if the search began at the loss
    site: Site | None
    forward: Spoiled | None
    gradient: Bad | None = None


@dataclass(slots=True)
class _Probes:
    """Lives in a node's metadata."""

    output: Probe | None = None
    inputs: list[Probe | None] = field(default_factory=list)
    incoming: list[Probe | None] = field(default_factory=list)
    outgoing: list[Probe | None] = field(default_factory=list)


def look(site: Site, output: Tensor, inputs: list[Tensor], earlier: Spoiled | None) -> None:
    """`earlier` is what spoiled an input that has no graph."""
    site.finite = values.is_finite(output)
    if not site.finite and (bad := values.bad(output)):
        site.spoiled = earlier or Spoiled(site, bad, not all(map(values.is_finite, inputs)))


def without_graph(site: Site, output: Tensor, inputs: list[Tensor]) -> Spoiled | None:
    """A NaN that is written out marks missing data on purpose; one from arithmetic does not."""
    bad = values.bad(output) if site.op.strip("_") in operations.SPOILING else None
    if bad is None or not all(map(values.is_finite, inputs)):
        return None
    return Spoiled(site, bad)


def leave_probes(
    node: graph.Node, op: str, output: Tensor, inputs: list[Tensor], on_bug: Callable[..., None]
) -> None:
    """Also on data that enters the graph here."""
    if operations.is_probed(op):
        if operations.is_loss(op):  # its gradient shows whether the prediction was finite
            inputs = [given for given in inputs if _is_data(given)]
        probes = _Probes(values.probe(output), [values.rough_probe(given) for given in inputs])
        if op.strip("_") in operations.SINGULAR:
            node.register_hook(partial(_probe_gradients, probes, on_bug))
        node.metadata[_PROBES] = probes
        return
    for given in inputs:
        if _is_data(given) and (taken := values.rough_probe(given)):
            node.metadata.setdefault(_PROBES, _Probes()).inputs.append(taken)


def _is_data(given: Tensor) -> bool:
    return type(given) is Tensor and not given.requires_grad and given.is_floating_point()


def read_probes(roots: list[graph.Node]) -> Origin | None:
    """Marks the sites as `look` would have, and gives the origin of a bad gradient, if any."""
    sources = []
    for node, site in graph.walk(roots):
        probes = node.metadata.get(_PROBES)
        if probes is None or site is None:
            continue
        given = _first_bad(probes.inputs)
        if bad := _first_bad([probes.output]) if probes.output else given:
            site.finite, site.spoiled = False, Spoiled(site, bad, given is not None)
        elif probes.output:
            site.finite = True
        if (gradient := _first_bad(probes.outgoing)) and not _first_bad(probes.incoming):
            sources.append((node, site, gradient))
    if not sources:
        return None
    node, site, gradient = max(sources, key=lambda source: graph.age(source[0]))
    return Origin(node.name(), site, first_spoiled(graph.children(node), site), gradient)


def first_spoiled(nodes: Iterable[graph.Node], own: Site | None = None) -> Spoiled | None:
    """Walks back through the forward values for as long as none is known to be finite."""
    found = [own] if own and own.spoiled else []
    stack, seen = list(nodes), set()
    while stack:
        node = stack.pop()
        site = node.metadata.get(graph.MADE)  # a custom Function's result was not looked at
        if node in seen or (site and site.finite):
            continue
        seen.add(node)
        found += [site] if site and site.spoiled else []
        stack += graph.children(node)
    first = min(found, key=lambda site: site.tick, default=None)
    return first.spoiled if first else None


def first_nan(roots: list[graph.Node]) -> Spoiled | None:
    """Anywhere in the graph, even if a mask has kept it from the loss."""
    every = (site.spoiled for _, site in graph.walk(roots) if site and site.spoiled)
    return min((x for x in every if x.bad.is_nan), key=lambda x: x.site.tick, default=None)


def _first_bad(probes: Iterable[Probe | None]) -> Bad | None:
    return next(filter(None, (probe.read() for probe in probes if probe)), None)


def _probe_gradients(
    probes: _Probes, on_bug: Callable[..., None], outgoing: Gradients, incoming: Gradients
) -> None:
    if torch._C._are_functorch_transforms_active():
        return
    try:
        with torch._C.DisableTorchFunction():
            if not any(g is not None and _is_batched(g) for g in incoming):
                probes.incoming = [values.probe(gradient) for gradient in incoming]
                probes.outgoing = [values.probe(gradient) for gradient in outgoing]
    except Exception as bug:
        on_bug(bug)


def _is_batched(gradient: Tensor) -> bool:
    return bool(torch._C._functorch.is_legacy_batchedtensor(gradient))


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

    def _ran(self, node: graph.Node, given: Gradients, _: object) -> None:
        try:
            with torch._C.DisableTorchFunction():
                self._follow(node, given)
        except Exception as bug:
            self._on_bug(bug)

    def _follow(self, node: graph.Node, given: Gradients) -> None:
        for gradient, (child, _) in zip(given, node.next_functions, strict=False):
            if child is None or values.is_finite(gradient):
                continue
            origin = self.latest = self._arrived.get(node) or self._origin(node, gradient)
            self._arrived.setdefault(child, origin)
            if type(child) is graph.AccumulateGrad and self.at_leaf is None:
                self.at_leaf = origin

    def _origin(self, node: graph.Node, gradient: Tensor) -> Origin:
        own = self._sites.get(node)
        if function := graph.function_of(node):
            # A custom backward is Python code, which has just run under the mode.
            latest, code = self._latest_operation(), getattr(function.backward, "__code__", None)
            own = latest if latest and any(code is ran for ran, _ in latest.stack) else own
        forward = first_spoiled(graph.children(node), own)
        return Origin(node.name(), own, forward, values.bad(gradient))

"""The loss has several elements: walks back for as long as the shape stays the same."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding
from repro.tracing.recording import graph, operations
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site

ENTRY = "non-scalar-backward"
_LAYERS = ("linear", "conv1d", "conv2d", "conv3d", "embedding", "matmul", "mm", "addmm")
_RESHAPES = ("squeeze", "view", "reshape", "flatten", "getitem", "unsqueeze")
_ARITHMETIC = ("add", "radd", "iadd", "neg", "div", "truediv", "itruediv", "to", "float")


class Link(NamedTuple):
    site: Site
    only_passes_on: bool  # it adds terms up, or scales or reshapes one


def diagnose(failure: Failure) -> Finding | None:
    outputs = [t for t in graph.tensors_in(failure.args[:1]) if t.numel() != 1 and t.requires_grad]
    if not outputs:
        return None
    tensor, trail = outputs[0], _trail(failure, outputs[0])
    called = failure.step("a scalar is needed here", failure.call)
    seen = f"The tensor has shape {list(tensor.shape)}."
    terms = [link.site for link in trail if not link.only_passes_on]
    terms += [link.site for link in trail if link.site.op.strip("_") not in _RESHAPES][-1:]
    term = terms[0] if terms else None
    if term is None or (failure.call.op == "grad" and not operations.is_loss(trail[-1].site.op)):
        made = failure.step("made here", failure.made(tensor))
        cause = "vector-output" if failure.call.op == "grad" else "class-scores"
        return places.finding(ENTRY, cause, [made, called], called, seen=seen)
    first = failure.step("this shape first appears here", trail[-1].site)
    fault = failure.step("a term of the loss is left unreduced here", term)
    steps = [first if first and fault and first.place != fault.place else None, fault, called]
    cause = "per-sample-loss" if tensor.numel() else "empty-loss"
    inferred = "The reduction belongs here; the lines after it only add up or scale."
    return places.finding(ENTRY, cause, steps, fault or called, seen=seen, inferred=inferred)


def _trail(failure: Failure, tensor: Any) -> list[Link]:
    """The operations that kept the shape, newest first, back to a loss function or the model."""
    weighted = {leaf.last_use for leaf in list(failure.recorder.leaves.table.values())}
    trail: list[Link] = []
    node = graph.node_of(tensor)
    while node is not None:
        if site := graph.stamp_of(node):
            if _is_torch_layer(site) or (site in weighted and site.op in _LAYERS):
                break
            trail.append(Link(site, _only_passes_on(node, site.op.strip("_"))))
            if operations.is_loss(site.op):
                break
        alike = [
            child
            for child, index in node.next_functions
            if child is not None and type(child) is not graph.AccumulateGrad
            if math.prod(child._input_metadata[index].shape) == tensor.numel()
        ]
        node = max(alike, key=lambda child: child._sequence_nr(), default=None)
    return trail


def _only_passes_on(node: graph.Node, op: str) -> bool:
    if op in ("mul", "rmul", "imul"):
        try:
            factor = getattr(node, "_saved_other", None)
        except RuntimeError:
            return False
        return factor is not None and factor.numel() == 1
    return op in _ARITHMETIC or op in _RESHAPES


def _is_torch_layer(site: Site) -> bool:
    module = site.module() if site.module else None
    built_in = module is not None and type(module).__module__.startswith("torch.nn")
    return built_in and not operations.is_loss(site.op)

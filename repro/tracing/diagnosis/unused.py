"""A tensor takes no part in the graph: an input of `autograd.grad`, or a parameter under DDP."""

from __future__ import annotations

import re
from typing import Any

import torch

from repro.tracing.analysis import cuts
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding
from repro.tracing.recording import graph
from repro.tracing.recording.records import Cut
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site

ENTRY = "unused-input"
DDP = "ddp-unfinished-reduction"


def grad_input(failure: Failure) -> Finding | None:
    if failure.call.op != "grad":
        return None
    leaves = {id(node.variable) for node in failure.nodes if type(node) is graph.AccumulateGrad}
    inputs = graph.tensors_in(failure.args[1])
    unused = [t for t in inputs if id(t) not in leaves and graph.node_of(t) not in failure.nodes]
    if not unused:
        return None
    tensor, made = unused[0], failure.made(unused[0])
    making = failure.step(
        "the input is made here", made, made.beside(failure.call) if made else None
    )
    asking = failure.step("its gradient is asked for here", failure.call)
    seen = f"Not in the graph: {places.listed([failure.models.name(t) for t in unused])}."
    if cut := _cut(failure, tensor, made):
        steps, fault, how = cuts.for_cut(cut, failure.models)
        return places.finding(
            ENTRY, "cut-in-forward", [*steps, asking], fault, seen=f"{seen} {how}"
        )
    if isinstance(tensor, torch.nn.Parameter):
        return places.finding(ENTRY, "unused-parameter", [making, asking], asking, seen=seen)
    use = _use_of_original(failure, tensor)
    if made and use and use.tick > made.tick:
        weights = graph.node_of(tensor) is not None and _is_weight(failure, use)
        frame = None if weights else use.beside(failure.call)
        using = failure.step("the tensor that it came from is used here", use, frame)
        cause = "fast-weights-not-used" if weights else "sliced-after-forward"
        inferred = "This line was meant to use the input, not its original."
        steps = [making, using, asking]
        return places.finding(ENTRY, cause, steps, using, seen=seen, inferred=inferred)
    cause = "sliced-after-forward" if graph.node_of(tensor) else "requires-grad-too-late"
    using = failure.step("the tensor that it came from is used here", use)
    return places.finding(ENTRY, cause, [using, making, asking], making or asking, seen=seen)


def ddp_parameter(failure: Failure) -> Finding | None:
    wrapper = failure.local("_pre_forward", "self")
    listed = re.search(r"did not receive grad for rank \d+:((?: \d+)+)", failure.message)
    if wrapper is None or not failure.recorder.passes:
        return None
    ignored = getattr(wrapper, "parameters_to_ignore", ())
    named = wrapper.module.named_parameters()
    parameters = [weight for name, weight in named if weight.requires_grad and name not in ignored]
    last = failure.recorder.passes[-1]
    if listed:
        unused = [parameters[int(index)] for index in listed[1].split()]
    else:
        unused = [p for p in parameters if not failure.recorder.leaves.of(p).bit & last.leaves]
    if not unused:
        return None
    leaf = failure.recorder.leaves.of(unused[0])
    ending = [failure.step("backward did not reach it here", last.site)]
    ending += [failure.step("DDP notices here", failure.raised)]
    seen = f"No gradient for: {places.listed([failure.models.name(p) for p in unused])}."
    if cut := cuts.cut_that_lost(leaf, failure.recorder):
        steps, fault, how = cuts.for_cut(cut, failure.models)
        return places.finding(DDP, "cut-graph", [*steps, *ending], fault, seen=f"{seen} {how}")
    made = places.step("built here", leaf.made)
    used = failure.step("last used here", leaf.last_use)
    sometimes = any(earlier.leaves & leaf.bit for earlier in failure.recorder.passes)
    seen += "" if leaf.last_use else " No operation with a graph used it on this rank."
    cause = "branch-depends-on-data" if sometimes else "unused-layer"
    return places.finding(DDP, cause, [made, used, *ending], used or made, seen=seen)


def _cut(failure: Failure, tensor: Any, made: Site | None) -> Cut | None:
    if graph.node_of(tensor) is None:
        cut = cuts.cut_that_lost(failure.recorder.leaves.of(tensor), failure.recorder)
        return cut if cut and cut.joined else None
    recent = list(failure.recorder.cuts.recent.values())
    return next((cut for cut in reversed(recent) if cut.joined and cut.source is made), None)


def _use_of_original(failure: Failure, tensor: Any) -> Site | None:
    """Where this graph uses the tensor of which `tensor` is a copy, a slice or an update."""
    node = graph.node_of(tensor)
    if node is None:
        family = failure.recorder.leaves.of(tensor).family
        return family.used if family else None
    by_age = sorted(failure.nodes.items(), key=lambda item: item[1].tick if item[1] else 0)
    users = {child: site for user, site in by_age for child in graph.children(user)}
    while node is not None and node not in users:
        node = next(iter(graph.children(node)), None)
    return users.get(node)


def _is_weight(failure: Failure, use: Site) -> bool:
    leaves = list(failure.recorder.leaves.table.values())
    return use.module is not None and any(
        leaf.last_use is use and isinstance(leaf.tensor(), torch.nn.Parameter) for leaf in leaves
    )

"""Leaves: `.grad` is None, an optimizer gets a computed tensor, or one is written to."""

from __future__ import annotations

import torch

from repro.tracing.analysis import cuts
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding
from repro.tracing.recording import graph
from repro.tracing.recording.records import EmptyRead
from repro.tracing.stack import places, source

ENTRY = "none-grad"
_BLANK = ("zeros", "empty", "tensor", "full")
_COMPUTED = {
    "moved-after-creation": "to cuda cpu float double half type",
    "scaled-initial-value": "mul rmul div truediv add sub view reshape unsqueeze clone",
    "slice-of-parameter": "getitem narrow select chunk split",
}


def in_optimizer(failure: Failure) -> Finding | None:
    tensor = failure.local("add_param_group", "param")
    if tensor is None:
        return None
    site = failure.made(tensor)
    made = failure.step("computed from another tensor here", site)
    given = failure.step("given to the optimizer here", failure.raised)
    op = site.op.strip("_") if site else ""
    cause = next((cause for cause, ops in _COMPUTED.items() if op in ops.split()), None)
    fault = made if cause else given
    return places.finding("optimize-non-leaf", cause or "constrained-value", [made, given], fault)


def written_to(failure: Failure) -> Finding | None:
    """The write is the cause, unless the leaf is a total or a buffer that need not require grad."""
    tensor, *operands = graph.tensors_in((*failure.args, *failure.kwargs.values())) or [None]
    if tensor is None:
        return None
    base = graph.base_of(tensor)
    site = failure.made(base)
    made = failure.step("the leaf is made here", site)
    writing = failure.step("written to in grad mode here", failure.raised)
    is_view = "view of a leaf" in failure.message
    entry = "leaf-view-inplace" if is_view else "leaf-inplace"
    collects = any(graph.node_of(operand) for operand in operands)
    if made and site and collects and site.op.removesuffix("_like") in _BLANK:
        cause = "output-requires-grad" if is_view else "loss-accumulator"
        inferred = "It only collects results, and gets a graph from them without `requires_grad`."
        return places.finding(entry, cause, [made, writing], made, inferred=inferred)
    by_hand = isinstance(base, torch.nn.Parameter) or bool(failure.recorder.passes)
    cause = "partial-initialisation" if is_view else "manual-update"
    return places.finding(entry, cause if by_hand else None, [made, writing], writing)


def empty_gradient(failure: Failure) -> Finding | None:
    read = failure.recorder.empty_read
    if read is None or not _led_to_error(read, failure):
        return None
    reading = failure.step("`.grad` is None here", read.site)
    if read.has_graph:
        made = failure.step("computed from another tensor here", read.made)
        late = (
            failure.recorder.passes
            and read.made
            and read.made.tick > failure.recorder.passes[0].site.tick
        )
        cause = "rebound-by-update" if late else "input-not-leaf"
        seen = "The tensor is not a leaf, and only leaves keep a gradient."
        return places.finding(ENTRY, cause, [made, reading], made or reading, seen=seen)
    if read.leaf is None:
        made = failure.step("made without `requires_grad` here", read.made)
        cause = "rebound-by-update" if made and failure.recorder.passes else "frozen-or-unused"
        return places.finding(ENTRY, cause, [made, reading], made or reading)
    if not failure.recorder.passes:
        return places.finding(ENTRY, "before-first-backward", [reading], reading)
    last = failure.recorder.passes[-1]
    cleared = read.leaf.cleared
    if last.leaves & read.leaf.bit and cleared and cleared.tick > last.site.tick:
        clearing = failure.step("cleared here", cleared)
        return places.finding(
            ENTRY, "read-after-zero-grad", [clearing, reading], clearing or reading
        )
    if cut := cuts.cut_that_lost(read.leaf, failure.recorder):
        steps, fault, seen = cuts.for_cut(cut, failure.models)
        return places.finding(ENTRY, "frozen-or-unused", [*steps, reading], fault, seen=seen)
    seen = f"Backward did not reach {failure.models.names([read.leaf])}."
    return places.finding(ENTRY, "frozen-or-unused", [reading], reading, seen=seen)


def _led_to_error(read: EmptyRead, failure: Failure) -> bool:
    """`if p.grad is None` is common, so the read must be on the failing line or feed it."""
    reading = read.site.user_frames()[:1]
    failing = failure.raised.user_frames()[:1]
    if not reading or not failing or reading[0].scope != failing[0].scope:
        return False
    first, second = source.statement(reading[0]), source.statement(failing[0])
    same = first is second if first else reading[0].line == failing[0].line
    return same or bool(source.assigned_names(first) & source.identifiers(second))

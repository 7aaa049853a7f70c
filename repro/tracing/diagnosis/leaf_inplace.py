"""A leaf is written to in grad mode. That write is the cause, unless it need not be a leaf."""

from __future__ import annotations

from torch import nn

from repro.tracing.advice import edits
from repro.tracing.advice import leaves as leaf_advice
from repro.tracing.advice import writes as write_advice
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Frame, Site
from repro.tracing.stack.source import quote


class Whole(Ids):
    ENTRY = "leaf-inplace"
    MANUAL_UPDATE = "manual-update"
    LOSS_ACCUMULATOR = "loss-accumulator"
    DIFFERENTIATED_WRITE = "differentiated-write"


class View(Ids):
    ENTRY = "leaf-view-inplace"
    PARTIAL_INITIALISATION = "partial-initialisation"
    OUTPUT_REQUIRES_GRAD = "output-requires-grad"


_BLANK = ("zeros", "empty", "tensor", "full")


def diagnose(failure: Failure) -> Finding | None:
    if not failure.call.tensors:
        return None
    tensor, *operands = failure.call.tensors
    base, is_view = graph.base_of(tensor), failure.entry == View.ENTRY.entry
    site = failure.recording.made(base)
    made = failure.place(Role.MADE, "the leaf is made here", site)
    writing = failure.place(Role.WRITTEN, "written to in grad mode here", failure.raised)
    collects = any(graph.node_of(operand) for operand in operands)
    is_used = failure.recording.leaf(base).last_use is not None
    is_held = any(one is base for one in failure.models.optimized)
    is_blank = site is not None and site.op.removesuffix("_like") in _BLANK
    if made and site and collects and is_blank and not (is_used or is_held):
        return Finding.of(
            View.OUTPUT_REQUIRES_GRAD if is_view else Whole.LOSS_ACCUMULATOR,
            [made, writing],
            made,
            inferred="It only collects results, and would get its graph from them.",
            advice=_plain(site),
        )
    is_weight = is_held or isinstance(base, nn.Parameter) or bool(failure.recording.passes)
    causes = (
        (View.ENTRY, View.PARTIAL_INITIALISATION) if is_view else (Whole.ENTRY, Whole.MANUAL_UPDATE)
    )
    is_step = collects and (is_used or not is_held)  # and not a first value from a model
    in_forward = is_step or failure.raised.ran_in("nn/modules/module.py") or not is_weight
    frame = failure.raised.direct_frame()
    about = (
        Whole.DIFFERENTIATED_WRITE if collects and is_used and not is_view else causes[is_weight]
    )
    choices = [
        leaf_advice.unrecorded(failure.raised.user_frame()),
        _on_a_copy(failure.raised, frame),
    ]
    name = quote(write_advice.written(frame), "A tensor")
    summary = (
        f"{name} is a leaf that requires grad, and {places.line(failure.raised)} writes to it."
    )
    advice = Advice(summary, choices[::-1] if in_forward else choices)
    seen = "PyTorch refused the write."
    return Finding.of(about, [made, writing], writing, seen=seen, advice=advice)


def _plain(made: Site) -> Advice:
    frame = made.direct_frame()
    change = Choice(
        f"Make it without `requires_grad` at {places.line(made)}.",
        "The gradient flows through it to what is written into it.",
        edits=edits.drop_keyword(frame, source.call(frame), "requires_grad"),
    )
    return Advice("A tensor that collects results need not be a leaf.", [change])


def _on_a_copy(site: Site, frame: Frame | None) -> Choice:
    target = write_advice.written(frame)
    change, made = (
        f"Give {places.line(site)} a `clone()` of it, and go on with that.",
        edits.Edits(),
    )
    if frame and target and hasattr(target, "id"):
        change, made = write_advice.out_of_place(frame, target, is_view=True)
    effect = "The leaf keeps its values, and the gradient flows to it and to what is written."
    return Choice(
        change, effect, "Is it part of the forward pass, to be differentiated through?", made
    )

"""A saved tensor was written to: finds the write that took it off the version that was saved."""

from __future__ import annotations

from repro.tracing.advice import carried as carried_advice
from repro.tracing.advice import edits, updates
from repro.tracing.advice import writes as write_advice
from repro.tracing.analysis import carried, keeping, writes
from repro.tracing.analysis.writes import Mismatch, Saver
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph, passes
from repro.tracing.recording.operations import COMPILED
from repro.tracing.recording.records import Write
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "modified-inplace"
    STEP_BEFORE_BACKWARD = "step-before-backward"
    OVERWRITTEN_ACTIVATION = "overwritten-activation"
    INPLACE_MODULE = "inplace-module"
    SLICE_ASSIGNMENT = "slice-assignment"
    RETAINED_STATE = "retained-state"
    DDP_BUFFERS = "ddp-buffers"
    UPDATED_BUFFER = "updated-buffer"
    UNDETACHED_TARGET = "undetached-target"
    COMPUTED_ONCE = "computed-once"


def diagnose(failure: Failure) -> Finding | None:
    mismatch = Mismatch.in_message(failure.message)
    if mismatch is None or failure.backward is None:
        return None
    savers = writes.savers(failure.recording, failure.nodes)
    saver = next((one for one in savers if one.mismatch == mismatch), None)
    write = saver.write if saver and saver.tensor is not None else _lookalike(failure, mismatch)
    if saver and (stale := _retained(failure, saver, write)):
        return stale
    if write is None:
        return (saver and _ddp_buffer(failure, saver)) or _unseen(failure, saver)
    alike = [one for one in savers if one.write and one.write.site.lines() == write.site.lines()]
    return _overwritten(failure, mismatch, write, alike or ([saver] if saver else []))


def _lookalike(failure: Failure, mismatch: Mismatch) -> Write | None:
    """Not where compiled code took part, which may have made a write like the one that was seen."""
    made = [site for site in failure.nodes.values() if site]
    if not made or any(site.op == COMPILED for site in made):
        return None
    return writes.lookalike(failure.recording, mismatch, min(site.tick for site in made))


def _overwritten(
    failure: Failure, mismatch: Mismatch, write: Write, savers: list[Saver]
) -> Finding:
    saving = next((one.site for one in savers if one.mismatch == mismatch), None)
    wrote = failure.place(Role.WRITTEN, "overwritten here", write.site)
    building = places.place(Role.BUILT, "by the layer built here", write.layer)
    shown = [failure.place(Role.SAVED, "saved here", saving), wrote, building]
    seen = (
        f"`{write.site.op}` changed a tensor of shape {mismatch.shape} at version "
        f"{mismatch.expected}, the version that backward needs."
    )
    is_certain = any(one.write for one in savers)
    if write.target == "leaf":
        advice = updates.advise(write.site, savers, failure.site, failure.nodes, failure.recording)
    else:
        advice = write_advice.advise(
            write, savers, failure.variables, _readers(failure, write.site)
        )
    return Finding.of(
        _cause(failure, write),
        [*shown, failure.backward_place("needed here")],
        building or wrote,
        seen=seen,
        inferred=""
        if is_certain
        else "That this is the saved tensor: its shape and versions agree.",
        advice=advice,
    )


def _readers(failure: Failure, writing: Site) -> int:
    nodes = failure.nodes
    users = (node for node in nodes if any(nodes[c] is writing for c in graph.children(node)))
    return len({nodes[node] for node in users} - {writing})


def _cause(failure: Failure, write: Write) -> Id:
    op = write.site.op
    if write.layer or op in ("relu", "leaky_relu", "elu", "silu", "dropout"):
        return Id.INPLACE_MODULE
    if write.target == "leaf":
        return Id.STEP_BEFORE_BACKWARD
    if op == "__setitem__" and len({s for s in failure.nodes.values() if s and s.op == op}) > 1:
        return Id.SLICE_ASSIGNMENT
    return Id.OVERWRITTEN_ACTIVATION if write.target == "activation" else Id.UPDATED_BUFFER


def _retained(failure: Failure, saver: Saver, write: Write | None) -> Finding | None:
    """The write is innocent if the node belongs to an earlier iteration."""
    assert failure.backward
    previous = carried.previous_pass(failure.recording, failure.site)
    if previous is None or saver.site is None or saver.site.tick > previous.site.tick:
        return None
    crossed = carried.crossing(
        failure.recording, failure.backward, failure.nodes, {saver.node}, previous.site.tick
    )
    if crossed is None or (crossed.enters is None and not passes.mark_of(crossed.node)):
        return None
    kept = keeping.find(crossed.made, crossed.enters or failure.site, failure.site)
    if kept is None:
        return None
    mark = passes.mark_of(saver.node)
    between = [
        failure.place(Role.BACKWARD, "its graph is retained here", mark.by.site if mark else None),
        failure.place(
            Role.WRITTEN, "a tensor that it saved is updated here", write.site if write else None
        ),
    ]
    shown, at_fault = carried.places_of(crossed, kept, between, failure.models)
    advice = carried_advice.advise(crossed, kept, failure.models)
    once = Id.COMPUTED_ONCE if crossed.is_derived else Id.UNDETACHED_TARGET
    return Finding.of(
        once if crossed.is_made_once else Id.RETAINED_STATE,
        shown,
        at_fault,
        seen="The overwritten tensor was saved before this backward call last ran.",
        inferred="The write is innocent: the old graph should not be part of this loss.",
        advice=_without_retaining(failure, advice),
    )


def _without_retaining(failure: Failure, advice: Advice) -> Advice:
    """Where it is the program's only backward call, nothing else can need its graph."""
    calls = {one.site.line_key() for one in failure.recording.passes}
    if len(calls) > 1 or not failure.call.kwargs.get("retain_graph"):
        return advice
    more = f" `retain_graph=True` ({places.line(failure.site)}) only hides that, and can then go."
    return Advice(advice.summary + more, advice.choices)


def _ddp_buffer(failure: Failure, saver: Saver) -> Finding | None:
    saving = saver.site
    layer = saving.module() if saving and saving.module else None
    if saving is None or layer is None or not saving.ran_in("parallel/distributed.py"):
        return None
    uses = (failure.recording.leaf(weight).last_use for weight in layer.parameters())
    later = next((use for use in uses if use and use.tick > saving.tick), None)
    buffers = {buffer.data_ptr() for buffer in layer.buffers()}
    if later is None or saver.tensor is None or saver.tensor.data_ptr() not in buffers:
        return None
    caller = later.caller_of("parallel/distributed.py")
    again = places.place(Role.WRITTEN, "forward runs again here", later, caller)
    built = failure.recording.built([*failure.models.ancestors(layer)][-1][0])
    frame = built.direct_frame() if built else None
    unshared = Choice(
        f"Pass `broadcast_buffers=False` to the DDP wrapper ({places.line(built)}).",
        "The gradients are those of both passes, and each rank keeps its own running statistics.",
        edits=edits.set_keyword(frame, source.call(frame), "broadcast_buffers", "False"),
    )
    summary = f"{failure.models.quoted(layer)} runs twice under DDP before one backward."
    return Finding.of(
        Id.DDP_BUFFERS,
        [
            failure.place(Role.SAVED, "saved here", saving),
            again,
            failure.backward_place("needed here"),
        ],
        again,
        inferred="DDP rewrites the module's buffers at each forward, from C++, and one was saved.",
        advice=Advice(summary, [unshared]),
    )


def _unseen(failure: Failure, saver: Saver | None) -> Finding:
    saving = failure.place(Role.SAVED, "saved here", saver.site if saver else None)
    return Finding.of(Id.ENTRY, [saving, failure.backward_place("needed here")], None)

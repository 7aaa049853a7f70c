"""A tensor from inference mode met autograd: finds where it was made, and under which block."""

from __future__ import annotations

import ast

from repro.tracing.analysis import cuts
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding
from repro.tracing.recording import graph
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Frame, Site


def diagnose(failure: Failure) -> Finding | None:
    given = graph.tensors_in((*failure.args, *failure.kwargs.values()))
    tensors = [tensor for tensor in given if tensor.is_inference()]
    notes = failure.recorder.cuts.notes
    found = [notes.get(id(tensor)) for tensor in tensors]
    note = next((one for one in found if one and one.inference), None)
    saving = "saved for backward" in failure.message
    entry = "inference-tensor-saved" if saving else "inference-tensor-inplace"
    used = failure.step("used outside inference mode here", failure.raised)
    if note is None or note.inference is None:
        return _from_last_block(failure, entry)
    origin = note.inferred or note.made
    block = cuts.for_switch("inference mode begins here", note.inference, origin)
    keeping = _keeping_frame(origin, note.inference)
    made = failure.step("made here", origin, keeping)
    outside = block if saving else used
    fault = made if keeping or not block else outside
    if saving:
        cause = "cache-filled-in-validation" if keeping else "frozen-model-output"
    else:
        cause = "state-replaced-in-validation" if keeping else "average-after-block"
    seen = "The tensor was made in inference mode."
    return places.finding(entry, cause, [block, made, used], fault, seen=seen)


def _from_last_block(failure: Failure, entry: str) -> Finding:
    """A parameter is made out of the tracer's sight, so only the block is known."""
    last = failure.recorder.grad_mode.inference
    leaves = list(failure.recorder.leaves.table.values())
    built = (leaf.made for leaf in leaves if last and leaf.made and leaf.made.tick > last.tick)
    inside = next(built, None)
    block = cuts.for_switch("inference mode began here", last, inside) if last and inside else None
    steps = [block, failure.step("used outside inference mode here", failure.raised)]
    saving = entry == "inference-tensor-saved"
    cause = "model-loaded-in-inference-mode" if saving else "weights-made-in-inference-mode"
    inferred = "The tensor's making was not seen; this is the latest block." if block else ""
    return places.finding(entry, cause, steps, block, inferred=inferred)


def _keeping_frame(made: Site, block: Site) -> Frame | None:
    """A function called inside the block that keeps the tensor on an object, as a cache does."""
    outer = {frame.scope for frame in block.user_frames()}
    for frame in made.user_frames():
        statement = source.statement(frame)
        kept = any(not isinstance(target, ast.Name) for target in source.targets(statement))
        if frame.scope not in outer and (
            kept or "register_buffer" in source.identifiers(statement)
        ):
            return frame
    return None

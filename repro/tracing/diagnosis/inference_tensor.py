"""A tensor from inference mode met autograd: finds where it was made, and under which block."""

from __future__ import annotations

import ast
from dataclasses import replace

from repro.tracing.advice import edits
from repro.tracing.advice.cuts import CACHES_WITHOUT_GRAPH
from repro.tracing.analysis import cuts
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Place, Role
from repro.tracing.recording import graph
from repro.tracing.recording.records import Leaf, NoGradTensor
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame, Site

_ORDINARY = "The weights are then ordinary tensors, which can learn."


class Saved(Ids):
    ENTRY = "inference-tensor-saved"
    FROZEN_MODEL_OUTPUT = "frozen-model-output"
    GRADIENT_THROUGH_FROZEN_MODEL = "gradient-through-frozen-model"
    CACHE_FILLED_IN_VALIDATION = "cache-filled-in-validation"
    MODEL_LOADED_IN_INFERENCE_MODE = "model-loaded-in-inference-mode"
    CACHE_FROM_WEIGHTS = "cache-from-weights"


class InPlace(Ids):
    ENTRY = "inference-tensor-inplace"
    AVERAGE_AFTER_BLOCK = "average-after-block"
    STATE_REPLACED_IN_VALIDATION = "state-replaced-in-validation"
    WEIGHTS_MADE_IN_INFERENCE_MODE = "weights-made-in-inference-mode"


def diagnose(failure: Failure) -> Finding | None:
    tensors = [tensor for tensor in failure.call.tensors if tensor.is_inference()]
    records = map(failure.recording.without_graph, tensors)
    record = next((one for one in records if one and one.inference), None)
    is_saved = failure.entry == Saved.ENTRY.entry
    if record is None or record.inference is None:
        return _from_last_block(failure, is_saved)
    origin = record.inferred or record.made
    frame = cuts.switch_frame(record.inference, origin)
    block = _block(record.inference, frame)
    keeping = _keeping_frame(origin, record.inference)
    made = failure.place(Role.MADE, "made here", origin, keeping)
    used = failure.raised_place("used outside inference mode here")
    about: Ids = Saved.CACHE_FILLED_IN_VALIDATION if keeping else Saved.FROZEN_MODEL_OUTPUT
    if not is_saved:
        about = InPlace.STATE_REPLACED_IN_VALIDATION if keeping else InPlace.AVERAGE_AFTER_BLOCK
    name = source.quote(names.result(keeping or origin.beside(failure.raised)), "The tensor")
    summary = (
        f"{name} is made in inference mode ({places.line(keeping or origin)}), so "
        f"{places.line(failure.raised)} can neither save it for backward nor change it."
    )
    choices = [_no_grad_instead(frame, record.inference)]
    if is_saved and (
        lost := [x for cut in record.cuts for x in failure.recording.leaves(cut.lost)]
    ):
        about = Saved.CACHE_FROM_WEIGHTS if keeping else about
        choices = _or_with_a_graph(choices[0], failure.models.listed(lost), keeping, origin)
        if not keeping and (before := _before(failure, record, record.inference)):
            about = Saved.GRADIENT_THROUGH_FROZEN_MODEL
            choices = [_through(failure.models.listed(before), frame or origin), choices[0]]
    return Finding.of(
        about,
        [block, made, used],
        made if keeping or not block else block if is_saved else used,
        seen="The tensor was made in inference mode.",
        advice=Advice(summary, choices),
    )


def _or_with_a_graph(
    constant: Choice, lost: str, keeping: Frame | None, made: Site
) -> list[Choice]:
    """The tensor comes from weights that train, and `no_grad` would cut them off in silence."""
    fixed = replace(constant, question=f"Should {lost} get no gradient through it?")
    change = (
        f"Run {places.line(made)}, and the lines that lead to it, outside inference mode, with "
        "grad mode on."
    )
    if keeping:
        change = f"Compute it in each forward pass, and do not keep it at {places.line(keeping)}."
    effect = "They get their gradients. Under `no_grad` they would lose them in silence."
    trained = Choice(change, effect, f"Should {lost} learn through it?")
    return [trained, fixed] if keeping else [fixed, trained]


def _before(failure: Failure, record: NoGradTensor, block: Site) -> list[Leaf]:
    """The weights whose result went into the block, unless it is their own target."""
    lost = 0
    for cut in record.cuts:
        lost |= cut.lost if cut.source else 0
    for node in filter(None, map(graph.node_of, failure.call.tensors)):
        lost &= ~failure.recording.leaves_below(node)
    leaves = failure.recording.leaves(lost)
    return [leaf for leaf in leaves if leaf.last_use and leaf.last_use.tick < block.tick]


def _through(before: str, block: Frame | Site) -> Choice:
    return Choice(
        f"Run that code without the inference mode of {places.line(block)}, and not under "
        "`no_grad`. Call `requires_grad_(False)` on its weights that should not learn.",
        "The gradient passes through frozen weights to what lies before them.",
        f"Should {before} learn through it?",
    )


def _block(switch: Site | None, frame: Frame | None) -> Place | None:
    return (
        places.place(Role.GRAD_MODE, "inference mode begins here", switch, frame) if frame else None
    )


def _no_grad_instead(frame: Frame | None, switch: Site) -> Choice:
    effect = "The values stay the same, and no gradient flows into what that block computes."
    if frame is None:
        change = "Have the library use `no_grad`, or `clone()` the tensor outside inference mode."
        if switch.ran_under("lightning") or switch.ran_under("pytorch_lightning"):
            change = "Have Lightning use `no_grad`: `Trainer(inference_mode=False)`."
        return Choice(change, effect)
    mode = cuts.mode_call(frame)
    is_plain = not getattr(mode, "args", None) and not getattr(mode, "keywords", None)
    made = edits.replace(frame, mode, "torch.no_grad()") if edits.knows_torch(frame) else ()
    change = f"Write `torch.no_grad()` for `inference_mode` at {places.line(frame)}."
    if CACHES_WITHOUT_GRAPH and any("autocast" in name for name in names.read(source.tree(frame))):
        cleared = " Inside an autocast block, call `torch.clear_autocast_cache()` after that code."
        return Choice(change + cleared, effect)
    return Choice(change, effect, edits=made if is_plain else ())


def _from_last_block(failure: Failure, is_saved: bool) -> Finding:
    """A parameter is made out of the tracer's sight, so only the block is known."""
    last = failure.recording.latest_inference_mode
    leaves = [leaf for leaf in failure.recording.leaves() if last and leaf.made]
    inside = next((x.made for x in leaves if last and x.made and x.made.tick > last.tick), None)
    frame = cuts.switch_frame(last, inside) if last and inside else None
    block = _block(last, frame)
    shown = [block, failure.raised_place("used outside inference mode here")]
    about = (
        Saved.MODEL_LOADED_IN_INFERENCE_MODE if is_saved else InPlace.WEIGHTS_MADE_IN_INFERENCE_MODE
    )
    if not (last and block):
        return Finding.of(about, shown, None)
    summary = f"Weights were made in inference mode, at {places.line(inside)}."
    return Finding.of(
        about,
        shown,
        block,
        inferred="The tensor's making was not seen; this is the latest block.",
        advice=Advice(summary, [replace(_no_grad_instead(frame, last), effect=_ORDINARY)]),
    )


def _keeping_frame(made: Site, block: Site) -> Frame | None:
    """A function called inside the block that keeps the tensor on an object, as a cache does."""
    outer = {frame.scope for frame in block.user_frames()}
    for frame in made.user_frames():
        statement = source.statement(frame)
        is_stored = any(not isinstance(target, ast.Name) for target in names.targets(statement))
        is_buffer = source.last_name(names.called_method(statement)) == "register_buffer"
        if frame.scope not in outer and (is_stored or is_buffer):
            return frame
    return None

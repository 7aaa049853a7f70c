"""A view that autograd cannot rebase is written to, or is used after its base was."""

from __future__ import annotations

from torch import Tensor, nn

from repro.tracing.advice import leaves as leaf_advice
from repro.tracing.advice import writes as write_advice
from repro.tracing.analysis import aliases
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph
from repro.tracing.recording.records import Write
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame, Site
from repro.tracing.stack.source import quote


class OneOfSeveral(Ids):
    ENTRY = "multi-view-inplace"
    BASE_CHANGED = "base-changed"
    PARAMETER_INITIALISED = "parameter-initialised"


class FromNoGrad(Ids):
    ENTRY = "no-grad-view-inplace"
    KEPT_ACROSS_STEP = "kept-across-step"
    WRITE_MEANT_FOR_WEIGHT = "write-meant-for-weight"


class FromFunction(Ids):
    ENTRY = "custom-function-view-inplace"


def diagnose(failure: Failure) -> Finding | None:
    views = [tensor for tensor in failure.call.tensors if tensor._base is not None]
    if not views:
        return None
    if "is being modified" in failure.message:
        return _written(failure, views[0])
    for view in views:
        history = failure.recording.writes_to(view)
        if history and graph.node_of(view) is None:
            return _base_written(failure, view, history.writes[-1])
    return None


def _written(failure: Failure, view: Tensor) -> Finding:
    site = failure.recording.made(view)
    made = failure.place(Role.MADE, "the view is made here", site)
    writing = failure.place(Role.WRITTEN, "written to here", failure.raised)
    seen = "Autograd cannot follow a write to this view."
    if failure.entry == FromNoGrad.ENTRY.entry:
        collects = any(tensor.requires_grad for tensor in failure.call.tensors[1:])
        is_update = isinstance(view._base, nn.Parameter) and not collects
        advice = _made_without_grad(site, failure.raised, is_update)
        about, at_fault = (
            (FromNoGrad.WRITE_MEANT_FOR_WEIGHT, writing) if is_update else (None, made)
        )
        return Finding.of(about, [made, writing], at_fault, seen=seen, advice=advice)
    layer = failure.local("_call_impl", "self")
    if hasattr(layer, "inplace") and (built := failure.recording.built(layer)):
        building = places.place(Role.BUILT, "by the layer built here", built)
        advice = write_advice.layer_on_a_view(built, failure.raised)
        return Finding.of(None, [made, writing, building], building, seen=seen, advice=advice)
    if failure.entry == OneOfSeveral.ENTRY.entry and isinstance(view._base, nn.Parameter):
        advice = _of_parameter(failure.models.quoted(view._base), site, failure.raised)
        cause = OneOfSeveral.PARAMETER_INITIALISED
        return Finding.of(cause, [made, writing], writing, seen=seen, advice=advice)
    return Finding.of(
        None, [made, writing], writing, seen=seen, advice=_out_of_place(failure.raised)
    )


def _of_parameter(name: str, made: Site | None, write: Site) -> Advice:
    """A copy would take a write that was meant for the parameter, and nothing would say so."""
    lines = places.listed([places.line(made), places.line(write)])
    update = Choice(
        f"Put {lines} under `with torch.no_grad():`.",
        "The parameter itself changes. No gradient flows into what is written.",
        "Is this an update, or a starting value?",
    )
    copied = Choice(
        f"Give {places.line(write)} a `clone()` of that piece, and go on with that.",
        "The parameter keeps its values, and the gradient flows to it through the copy.",
        "Is it part of the forward pass, to be differentiated through?",
    )
    choices = [copied, update] if write.ran_in("nn/modules/module.py") else [update, copied]
    return Advice(f"The write at {places.line(write)} changes a piece of {name}.", choices)


def _base_written(failure: Failure, view: Tensor, write: Write) -> Finding:
    record = failure.recording.without_graph(view)
    frame = record.made.user_frame() if record else _binding(failure, view)
    made = places.place(Role.MADE, "the view is made here", None, frame)
    writing = failure.place(Role.WRITTEN, "its base is written to here", write.site)
    shown = [made, writing, failure.raised_place("used again here")]
    seen = f"`{write.site.op}` changed the tensor after the view had been taken."
    if write.target != "leaf":
        return Finding.of(None, shown, writing, seen=seen, advice=_out_of_place(write.site))
    where = places.line(frame)
    anew = Choice(
        f"Take the view again in each step, in grad mode, before {places.line(failure.raised)}.",
        "It has that step's values, and the gradient flows through it.",
        "Should it follow the parameter?",
    )
    fixed = Choice(
        f"Keep a copy at {where}: `.detach().clone()`.",
        "It keeps its first values, and no gradient flows through it.",
        "Should it keep the values that it had there?",
    )
    summary = f"The view from {where} is kept across the update at {places.line(write.site)}."
    about = FromNoGrad.KEPT_ACROSS_STEP if record else OneOfSeveral.BASE_CHANGED
    advice = Advice(summary, [fixed, anew] if record else [anew, fixed])
    return Finding.of(
        about if about.entry == failure.entry else None, shown, made, seen=seen, advice=advice
    )


def _binding(failure: Failure, view: Tensor) -> Frame | None:
    """A stale view will not show its node, so its line comes from the source."""
    frame = failure.raised.user_frame()
    uses = failure.variables.in_statement(frame, lambda value: value is view)
    found = names.binding(frame, uses[0], frame.line) if frame and uses else None
    return Frame(frame.code, found.lineno) if frame and found else None


def _out_of_place(write: Site) -> Advice:
    frame, where = write.direct_frame(), places.line(write)
    target, statement = write_advice.written(frame), source.statement(frame)
    name = quote(target, "the tensor")
    summary = f"The write at {where} changes {name} in place, and autograd cannot follow it."
    if frame is None or target is None or statement is None:
        return Advice(summary, [Choice(f"Give {where} a `clone()` of it.", write_advice.EXACT)])
    change, made = write_advice.out_of_place(frame, target, is_view=True)
    if aliases.is_private(frame, statement, target):
        return Advice(summary, [Choice(change, write_advice.EXACT, edits=made)])
    apart = Choice(
        change,
        "The tensor that it shares its memory with keeps the old values.",
        f"Is the change meant only for {name} from here on?",
        made,
    )
    joined = Choice(
        "Compute the new pieces out of place, and join them with `torch.cat` or `torch.stack`.",
        "The gradient flows through each piece.",
        "Should the whole tensor hold the change?",
    )
    return Advice(summary, [apart, joined])


def _made_without_grad(site: Site | None, write: Site, is_update: bool) -> Advice:
    where = places.line(site)
    constant = Choice(
        f"Add `.clone()` to the view at {where}, and write to that.",
        "What is written into it gets a gradient, and what it came from gets none.",
        "Should the write leave what the view came from as it is?",
    )
    trained = Choice(
        f"Run {where} with grad mode on.", "Both get their gradients.", "Should its source learn?"
    )
    update = leaf_advice.unrecorded(write.user_frame())
    choices = [update, constant] if is_update else [constant, trained, update]
    return Advice(f"The view at {where} is made with grad mode off.", choices)

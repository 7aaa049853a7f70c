"""The program used a `.grad` that is None."""

from __future__ import annotations

from repro.tracing.advice import cuts as cut_advice
from repro.tracing.advice import leaves as leaf_advice
from repro.tracing.analysis import cuts
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Place, Role
from repro.tracing.recording.records import EmptyRead, Leaf
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame, Site
from repro.tracing.stack.source import quote


class Id(Ids):
    ENTRY = "none-grad"
    FROZEN_OR_UNUSED = "frozen-or-unused"
    BEFORE_FIRST_BACKWARD = "before-first-backward"
    REBOUND_BY_UPDATE = "rebound-by-update"
    INPUT_NOT_LEAF = "input-not-leaf"
    READ_AFTER_ZERO_GRAD = "read-after-zero-grad"


def diagnose(failure: Failure) -> Finding | None:
    read = failure.recording.latest_empty_read
    if read is None or "NoneType" not in failure.message or not _led_to_error(read, failure):
        return None
    reading = failure.place(Role.USED, "`.grad` is None here", read.site)
    name = quote(names.operand(read.site.user_frame()), "the tensor")
    passes = failure.recording.passes
    if read.leaf:
        return _of_leaf(failure, read, read.leaf, reading, name)
    label = "computed from another tensor" if read.has_graph else "made without `requires_grad`"
    made = failure.place(Role.MADE, f"{label} here", read.made)
    seen = "Only a leaf that requires grad keeps a gradient, and this tensor is not one."
    if passes and read.made and read.made.tick > passes[0].site.tick and _is_update(read):
        about, advice = Id.REBOUND_BY_UPDATE, leaf_advice.rebound(read.made)
    elif read.has_graph:
        retained = Choice(
            f"Call `retain_grad()` on it after {places.line(read.made)}.",
            "It keeps its gradient, which also flows on to what it was computed from.",
            "Is it a result in the middle of the model?",
        )
        as_leaf = leaf_advice.made_a_leaf(read.made, "Is it an input or a weight?")
        summary = f"Since {places.line(read.made)}, {name} is not a leaf."
        about, advice = Id.INPUT_NOT_LEAF, Advice(summary, [as_leaf, retained])
    else:
        about, advice = Id.FROZEN_OR_UNUSED, _skipping(read, f"{name} does not require grad.")
    return Finding.of(about, [made, reading], made or reading, seen=seen, advice=advice)


def _of_leaf(
    failure: Failure, read: EmptyRead, leaf: Leaf, reading: Place | None, name: str
) -> Finding:
    passes, where = failure.recording.passes, places.line(read.site)
    if not passes:
        cleared = Choice(
            "Set `.grad = None` there, which works whether or not there is one.",
            "The next backward starts from zero.",
            f"Does {where} clear it?",
        )
        later = Choice(
            "Move it below `backward()`.", "It then sees the gradient.", "Does it read it?"
        )
        advice = Advice(f"No backward has run yet, so {name} has no gradient.", [cleared, later])
        return Finding.of(Id.BEFORE_FIRST_BACKWARD, [reading], reading, advice=advice)
    last = passes[-1]
    if last.leaves & leaf.bit and leaf.cleared and leaf.cleared.tick > last.site.tick:
        clearing = failure.place(Role.CLEARED, "cleared here", leaf.cleared)
        between = f"between {places.line(last.site)} and {places.line(leaf.cleared)}"
        moved = Choice(
            f"Move {where} to {between}. If it changes the gradient, put it before the step.",
            "It then sees that pass's gradient.",
        )
        advice = Advice(f"The gradient of {name} has been cleared already.", [moved])
        shown = [clearing, reading]
        return Finding.of(Id.READ_AFTER_ZERO_GRAD, shown, clearing or reading, advice=advice)
    listed = failure.models.listed([leaf])
    if blame := cuts.losing(failure.recording, leaf, last.site):
        shown, at_fault = cuts.places_of(blame.cut, failure.models)
        advice = cut_advice.advise(blame, listed, may_be_meant=True)
        mends = [one for one in advice.choices if one != cut_advice.freeze()]
        advice = Advice(advice.summary, [*mends, _skip(read, "Is the cut meant?")])
        seen = cuts.seen(blame.cut)
        return Finding.of(
            Id.FROZEN_OR_UNUSED, [*shown, reading], at_fault, seen=seen, advice=advice
        )
    advice = _skipping(read, f"The loss does not depend on {listed}.")
    seen = f"Backward did not reach {listed}."
    return Finding.of(Id.FROZEN_OR_UNUSED, [reading], reading, seen=seen, advice=advice)


def _skip(read: EmptyRead, question: str) -> Choice:
    return Choice(
        f"Skip a `.grad` that is None at {places.line(read.site)}. Where gradients are joined or "
        "paired by position, put `torch.zeros_like` of the parameter in its place instead.",
        "The other gradients are the same.",
        question,
    )


def _skipping(read: EmptyRead, summary: str) -> Advice:
    skip = _skip(read, "Is it frozen or unused on purpose?")
    train = Choice(
        "Have it require grad before the forward pass, and use it there.",
        "It gets a gradient. Skipping it would only hide that it does not learn.",
        "Should it learn?",
    )
    return Advice(summary, [skip, train])


def _is_update(read: EmptyRead) -> bool:
    statement = source.statement(read.made.user_frame() if read.made else None)
    return bool(names.changed(statement) & names.read(names.value(statement)))


def _led_to_error(read: EmptyRead, failure: Failure) -> bool:
    """`if p.grad is None` is common, so the read must be on the failing line or feed it."""
    reading, failing = _statement_frame(read.site), _statement_frame(failure.raised)
    if reading is None or failing is None or reading.scope != failing.scope:
        return False
    first, second = source.statement(reading), source.statement(failing)
    same = first is second if first else reading.line == failing.line
    return same or bool(names.assigned(first) & names.read(second))


def _statement_frame(site: Site) -> Frame | None:
    """Before Python 3.12, a comprehension runs in a frame of its own."""
    inline = ("<listcomp>", "<dictcomp>", "<setcomp>", "<genexpr>")
    return next((one for one in site.user_frames() if one.code.co_name not in inline), None)

"""The proof for a single cut: the same losses, and every parameter has its gradient back."""

from __future__ import annotations

import os
from collections import Counter

from repro.fixing.edits import grad_mode, lines
from repro.fixing.judging import comparing, meant, words
from repro.fixing.judging.baseline import Baseline, Judgement
from repro.fixing.outcome import Cut, Outcome
from repro.tracing.finding import Role

_PLAIN = (
    *("stray-detach", "rebuilt-loss", "forward-under-no-grad", "checkpoint-frozen-embeddings"),
    *("detached-activation", "no-grad-downstream", "gradient-without-graph", "inference-mode"),
)
_STARVED = ("parameter-without-gradient", "zero-gradient")


def cut_off(base: Baseline) -> frozenset[str]:
    """The parameters that had no gradient in the pass that failed, or for a note, in any."""
    states = base.control.parameters.items()
    return frozenset(key for key, one in states if not (one.has_gradient and base.finding.is_note))


def doubt(base: Baseline) -> str:
    """What stands against any proof. It reads the source, so ask before that is edited."""
    place = base.finding.at_fault
    if place is None or base.finding.cause not in _PLAIN or base.control.cuts is None:
        return "No trial can show that the gradient is meant to flow there."
    if not base.control.parameters:
        return "The program has no optimizer, which would say what should get a gradient."
    if base.control.holds_frozen and not base.finding.is_note:
        return "The optimizer also holds frozen parameters, and those may be the ones to train."
    here = [
        c for c in base.control.cuts if (c.file, c.line) == (base.finding.file, base.finding.line)
    ]
    if any(one.is_sampled for one in here):
        return "No trial can show that the gradient is meant to flow through the sample."
    if sum(one.role is Role.CUT for one in base.finding.places) > 1:
        return "More than one cut lies on the way to the loss, and one may be meant."
    is_spared = any("may be meant" in one.change for one in base.finding.advice.choices)
    if is_spared or max(Counter(one.operation for one in here).values(), default=0) > 1:
        return "This line cuts more than one value, and one may be a target."
    if any(one.loses_others and not one.lost for one in here):
        return "This line also cuts off a network that no optimizer holds, as a target's."
    block = grad_mode.block_at(lines.frame_at(place.location))
    if block and len(block.body) > 1:
        return "The block holds several statements, and some may be meant to have no gradient."
    return meant.sign(base, cut_off(base), {key for one in here for key in one.lost})


def judge(base: Baseline, trial: Outcome) -> Judgement:
    same, passes = slice(base.comparable), trial.passes[base.failed_at :]
    if not comparing.same_losses(trial.passes[same], base.control.passes[same]):
        return Judgement(doubt="The edit changes the loss.")
    if not comparing.are_finite(passes[-1:]):
        return Judgement(doubt="A loss or a gradient is not finite.")
    reached = {key for one in trial.passes for key in one.gradients}
    idle = [key for key in trial.parameters if key not in reached]
    back = [key for key in trial.parameters if key in cut_off(base) and key in reached]
    if problem := _left_over(trial, idle) or _not_back(base, trial, back):
        return Judgement(doubt=problem)
    held = len(trial.parameters) - len(idle)
    evidence = [
        words.unchanged(base.comparable),
        f"The gradient is back for {words.parameters(back, trial, base.control)}, which the "
        "optimizer holds and so should train.",
        f"All {held} parameters that the loss uses have one, and no other cut leads to the loss.",
    ]
    if idle:
        evidence.append(f"The loss does not use {words.parameters(idle, trial, base.control)}.")
    return Judgement(tuple(evidence))


def _left_over(trial: Outcome, idle: list[str]) -> str:
    if trial.cuts is None:
        return "The trial could not be traced, so another cut may be left."
    if other := next((one for one in trial.cuts if _matters(one, idle)), None):
        where = f"{os.path.basename(other.file)}:{other.line}" if other.file else "a library's line"
        return f"Another cut is left, at {where} after the edit. One of the two may be meant."
    if note := next((one for one in trial.findings if one.id in _STARVED), None):
        return f"Some parameters still do not learn. {note.seen}".strip()
    return ""


def _matters(cut: Cut, idle: list[str]) -> bool:
    """An index or a mask is cut in every model, and a metric is cut and goes nowhere."""
    return bool(
        cut.lost.intersection(idle) or (cut.lost and cut.reaches_loss and not cut.is_discrete)
    )


def _not_back(base: Baseline, trial: Outcome, back: list[str]) -> str:
    before = [key for key in trial.parameters if comparing.is_nonzero(key, base.control.passes)]
    if not any(comparing.is_nonzero(key, trial.passes) for key in back):
        return "The parameters behind the cut get no gradient, or one of zero."
    if lost := [key for key in before if not comparing.is_nonzero(key, trial.passes)]:
        return f"The gradient becomes zero for {words.parameters(lost, trial)}."
    if _strangers(trial) - _strangers(base.control):
        return "The gradient now also reaches parameters that no optimizer holds."
    if base.finding.is_note and before and not trial.before_a_layer.issuperset(back):
        return (
            "No trained layer takes in a value that is cut: it enters the loss as a target would."
        )
    return ""


def _strangers(run: Outcome) -> set[str]:
    keys = (key for one in run.passes for key in one.gradients)
    return {key for key in keys if key.startswith("parameter")}

"""The proof for an in-place write: the same losses, and the gradients of a reference."""

from __future__ import annotations

import enum

from repro.catalog.plurals import counted
from repro.fixing.judging import comparing, words
from repro.fixing.judging.baseline import Baseline, Judgement
from repro.fixing.outcome import Outcome


class Alias(enum.Enum):
    """What a trial with the write out of place showed, with the doubt that it leaves."""

    NONE = ""
    UNCHANGED = "Something else holds the tensor, and this edit would keep later writes from it."
    CHANGED = (
        "The write also changes the tensor under another name, and the loss depends on that. "
        "Only you know whether that is meant."
    )
    UNKNOWN = "It could not be shown that nothing else reads the tensor that is written to."


def alias(watched: Outcome | None, reference: Outcome) -> Alias:
    if watched is None or watched.error or reference.error or not watched.retired:
        return Alias.UNKNOWN
    losses = [[one.loss for one in run.passes] for run in (watched, reference)]
    if len(losses[0]) != len(losses[1]):
        return Alias.UNKNOWN
    if not watched.has_alias:
        return Alias.NONE
    is_same = comparing.same_losses(watched.passes, reference.passes)
    return Alias.UNCHANGED if is_same else Alias.CHANGED


def doubt(found: Alias, *, only_adds_clones: bool) -> str:
    """Where both readings give the same losses, the edit that keeps the aliasing is safe."""
    return "" if found is Alias.UNCHANGED and only_adds_clones else str(found.value)


def judge(base: Baseline, trial: Outcome, reference: Outcome) -> Judgement:
    same, measured = slice(base.comparable), slice(base.failed_at, None)
    if not comparing.same_losses(trial.passes[same], base.control.passes[same]):
        return Judgement(doubt="The edit changes the loss.")
    is_faithful = comparing.same_losses(reference.passes[same], base.control.passes[same])
    if reference.error or not reference.copies_used or not is_faithful:
        return Judgement(doubt="No reference could be computed for this program's gradients.")
    got, wanted = trial.passes[measured], reference.passes[measured]
    if not (comparing.are_finite(got) and comparing.are_finite(wanted)):
        return Judgement(doubt="A loss or a gradient is not finite, so it cannot be compared.")
    keys = {key for one in wanted for key in one.gradients}
    if not any(comparing.is_nonzero(key, wanted) for key in keys):
        return Judgement(doubt="Every gradient is zero, so the comparison shows nothing.")
    if not comparing.same_gradients(got, wanted):
        return Judgement(
            doubt="The gradients differ from those of the forward pass as written.",
            is_wrong=not comparing.same_gradients(got[:1], wanted[:1]),
        )
    matched = (
        f"The gradients of {counted(len(keys), 'tensor')} are within "
        f"{comparing.TOLERANCE:.2%} of a reference: your program as it is, with a copy kept of "
        "every tensor that is saved for backward."
    )
    return Judgement((words.unchanged(base.comparable), matched))

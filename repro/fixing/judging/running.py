"""What any edit must meet to be shown at all."""

from __future__ import annotations

from repro.fixing.edits import one_backward
from repro.fixing.judging import comparing, words
from repro.fixing.judging.baseline import MORE_PASSES, Baseline
from repro.fixing.outcome import Outcome
from repro.tracing.finding import Choice, Finding, Role

_STALE = ("backward-second-time", "modified-inplace")


def refusal(base: Baseline, trial: Outcome, *, keeps_earlier: bool) -> str | None:
    """With `keeps_earlier`, what was trained before the failure must stay as it was."""
    if trial.error:
        is_same = comparing.wording(trial.error) == comparing.wording(base.control.error)
        return "the error stays" if is_same else f"it fails: {trial.error}"
    if base.finding.is_note and any(is_alike(one, base.finding) for one in trial.findings):
        return "the note stays"
    starved = [key for key, one in base.control.parameters.items() if not one.has_gradient]
    is_fed = any(key in one.gradients for key in starved for one in trial.passes)
    if base.finding.id == "parameter-without-gradient" and not is_fed:
        return "the parameters still get no gradient"
    if len(trial.passes) < min(len(base.control.passes), 1) or _steps_less(base, trial):
        return "it leaves out the training"
    reached = {key.split()[0] for one in trial.passes for key in one.gradients}
    if trial.steps and trial.parameters and reached <= {"leaf"}:
        return "no parameter gets a gradient"
    values = [one for done in trial.passes for one in done.gradients.values()]
    if values and all(values) and not any(map(any, values)):
        return "every gradient is zero"
    if keeps_earlier and base.finding.id in _STALE:
        earlier = slice(base.failed_at)
        if not comparing.same_losses(trial.passes[earlier], base.control.passes[earlier]):
            return "it changes a loss that came before the failure"
        if not comparing.same_updates(trial, base.control):
            return "it changes the gradients of a step that came before the failure"
    return None


def keeps_earlier(finding: Finding, choice: Choice) -> bool:
    """Not if two passes become one, or if a graph that was kept by mistake fed earlier steps."""
    is_kept = finding.at_fault is not None and finding.at_fault.role is Role.KEPT
    is_likeliest = choice in finding.advice.choices[:1]
    return not (choice.effect == one_backward.EFFECT or (is_kept and is_likeliest))


def evidence(base: Baseline, trial: Outcome) -> list[str]:
    more = len(trial.passes) - base.failed_at - 1
    gone = f"The {'note' if base.finding.is_note else 'error'} is gone, and"
    if more < MORE_PASSES:
        return [f"{gone} the program runs to its end."]
    return [f"{gone} no error comes in {more} more backward passes."]


def remarks(base: Baseline, trial: Outcome) -> list[str]:
    """What sets one choice apart from another."""
    said, at = [], base.comparable - 1
    if at < min(len(trial.passes), len(base.control.passes)):
        old, new = base.control.passes[at], trial.passes[at]
        moved = f"The loss changes from {old.loss:.7g} to {new.loss:.7g}."
        said.append("The loss stays the same." if old.digest == new.digest else moved)
    if base.control.steps and not (
        base.finding.is_note or comparing.same_updates(trial, base.control)
    ):
        said.append("The steps before the failure get other gradients too.")
    later = trial.passes[base.failed_at :]
    if idle := [key for key in trial.parameters if all(key not in p.gradients for p in later)]:
        said += [f"No gradient reaches {words.parameters(idle, trial)}."] * bool(later)
    return said


def is_alike(one: Finding, other: Finding) -> bool:
    """An edit may have moved the line."""
    texts = [found.at_fault and found.at_fault.location.source for found in (one, other)]
    return (one.id, one.file, texts[0]) == (other.id, other.file, texts[1])


def _steps_less(base: Baseline, trial: Outcome) -> bool:
    return bool({s.optimizer for s in base.control.steps} - {s.optimizer for s in trial.steps})

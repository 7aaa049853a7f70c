"""The rules of "verified": from what a worker saw to passed, failed or skipped."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from repro.catalog import versions, wording
from repro.catalog.results import Figures, Outcome, Status, Verdict
from repro.verification import lint, messages, syntax
from repro.verification.planning import Job
from repro.verification.workers import Observation, Said


class Run(NamedTuple):
    job: Job
    seen: Observation


class Judgement(NamedTuple):
    status: Status
    reason: str | None
    outcome: Outcome
    said: Said | None
    check: Verdict | None


def judge(run: Run, repro: Run | None, fix: Run | None, release: str) -> Judgement:
    """Judges one script. A fix is held against its repro, and a trap against its fix."""
    job, seen = run
    said = _first_of(job.entry.messages, seen)
    outcome = _outcome(run, said)
    if job.part.role == "repro":
        fault = _repro_fault(run, said)
    elif job.part.role == "fix":
        fault = _fix_fault(run, said, repro)
    else:
        fault = _trap_fault(run, said, fix)
    check: Verdict | None = seen.checks[0].verdict if seen.checks else None
    if job.part.role == "repro" and not seen.finished and job.cause.proves == "values":
        check = None  # asked only to judge the fix
    if job.part.role == "fix" and fault is None:
        check = "proved"
    status, reason = _status(job, fault, release)
    return Judgement(status, reason, outcome, said or _error(seen), check)


def ran_cleanly(run: Run) -> bool:
    """Whether it reached its end without the entry's message."""
    return run.seen.finished and _first_of(run.job.entry.messages, run.seen) is None


def _status(job: Job, fault: str | None, release: str) -> tuple[Status, str | None]:
    trap = job.part.trap
    if not versions.within(release, job.cause.torch):
        bounds, must_not_appear = job.cause.torch, job.part.role == "repro"
    elif trap and not versions.within(release, trap.torch):
        bounds, must_not_appear = trap.torch, True
    else:
        return "failed" if fault else "passed", fault
    if must_not_appear and fault is None:
        return "failed", f'it goes wrong on {release} too, so `torch: "{bounds}"` is wrong'
    return "skipped", f"goes wrong only on torch {bounds}"


def _outcome(run: Run, said: Said | None) -> Outcome:
    job, seen = run
    if said is not None:
        return "other-error" if _fake(run) else "reproduced"
    if not seen.finished or (seen.fault and not seen.checking):
        return "other-error"
    silent_repro = job.entry.kind == "silent" and job.part.role == "repro"
    return "reproduced" if silent_repro and _rejection_fault(seen) is None else "no-error"


def _repro_fault(run: Run, said: Said | None) -> str | None:
    job, seen = run
    if job.entry.kind == "silent":
        return _unfinished(seen) or _rejection_fault(seen)
    if said is None:
        return _unfinished(seen) or "it ran to the end without the entry's message"
    return _stopped(seen) or _fake(run)


def _fix_fault(run: Run, said: Said | None, repro: Run | None) -> str | None:
    job, seen = run
    if repro and lint.same_code(job.source, repro.job.source):
        return "the fix is the same as the repro"
    if said is not None:
        return f"it still {'warns' if seen.finished else 'raises the error'}"
    if fault := _unfinished(seen):
        return fault
    for attempt, check in enumerate(seen.checks[:2]):
        if check.verdict != "accepted":
            what = "is broken" if check.verdict == "broken" else "rejects it"
            return f"the check {what}{' when called again' if attempt else ''} ({check.detail})"
    return _vacuous(run, repro) or _skips_backward(run, repro)


def _vacuous(run: Run, repro: Run | None) -> str | None:
    """Why the check has not been shown able to reject."""
    job, seen = run
    if job.cause.proves == "structure":
        shown, checks = "the repro", repro.seen.checks if repro else []
    else:
        shown, checks = f"changed {job.cause.proves}", seen.checks[2:]
        if not seen.disturbed:
            return f"the script leaves no {job.cause.proves} for the check to prove; see `proves`"
    if not checks:
        return f"the check could not be tried on {shown}"
    if checks[0].verdict == "broken":
        return f"the check is broken on {shown} ({checks[0].detail})"
    if checks[0].verdict == "accepted":
        return f"the check is vacuous: it also accepts {shown}"
    return None


def _skips_backward(run: Run, repro: Run | None) -> str | None:
    """Values that were there before the backward pass say nothing of a fix to that pass."""
    job = run.job
    if job.cause.proves != "values" or repro is None or repro.seen.fault:
        return None
    if [check.verdict for check in repro.seen.checks] != ["accepted"]:
        return None
    before, after = syntax.backward_calls(job.repro), syntax.backward_calls(job.source)
    stopped_there = any(repro.seen.line in lines for lines in before)
    if len(after) < len(before) or (stopped_there and _first_of(job.entry.messages, repro.seen)):
        return "the check is vacuous: it also accepts the repro, so it says nothing of backward"
    return None


def _trap_fault(run: Run, said: Said | None, fix: Run | None) -> str | None:
    job, seen = run
    trap = job.part.trap
    assert trap is not None
    if trap.fails == "same-error":
        return _repro_fault(run, said)
    if trap.fails == "other-error":
        if seen.finished or seen.fault:
            return _stopped(seen) or "the trap works: it ran to the end"
        if _first_of([trap.message or ""], Observation(0, errors=seen.errors)) is None:
            return f"{_unfinished(seen)}, not the trap's `message`"
        return _fake(run)
    if trap.fails == "wrong-values":
        return _unfinished(seen) or _rejection_fault(seen)
    return _unfinished(seen) or _growth_fault(seen.figures, fix.seen.figures if fix else {})


def _growth_fault(figures: Figures, of_fix: Figures) -> str | None:
    for name, figure in figures.items():
        usual = of_fix.get(name)
        if (
            _is_count(figure)
            and _is_count(usual)
            and float(figure) >= 2 * max(float(usual or 0), 1)
        ):
            return None
    return f"no count from `measure` is twice the fix's: {figures} against {of_fix}"


def _is_count(figure: object) -> bool:
    return isinstance(figure, int) or (isinstance(figure, float) and figure.is_integer())


def _rejection_fault(seen: Observation) -> str | None:
    if not seen.checks:
        return "the check did not end"
    check = seen.checks[0]
    if check.verdict == "broken":
        return f"the check is broken ({check.detail})"
    return "it works: the check accepts it" if check.verdict == "accepted" else None


def _stopped(seen: Observation) -> str | None:
    return seen.fault and f"{'the check' if seen.checking else 'it'} {seen.fault}"


def _unfinished(seen: Observation) -> str | None:
    error = _error(seen)
    if seen.fault or error is None:
        return _stopped(seen)
    headline = f"{error.type}: {error.text}".partition("\n")[0][:200]
    return f"it raised another error ({headline})"


def _fake(run: Run) -> str | None:
    job, seen = run
    how = lint.fake(job.entry, job.source, seen.line if seen.in_last_frame else None)
    return how and f"it is a fake: {how}"


def _error(seen: Observation) -> Said | None:
    return messages.settle(seen.errors[-1]) if seen.errors else None


def _first_of(patterns: Iterable[str], seen: Observation) -> Said | None:
    """The innermost error, or else the first warning, that has one of these wordings."""
    wordings = [wording.parse(pattern) for pattern in patterns]
    for said in map(messages.settle, [*seen.errors, *seen.warnings]):
        if any(known.found_in(said.text) for known in wordings):
            return said
    return None

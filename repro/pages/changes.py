"""What changed from one release to the next, across the catalog."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from repro.catalog import wording
from repro.catalog.entry import Cause
from repro.catalog.results import Result
from repro.catalog.versions import release_key, within
from repro.pages.subject import DEVICES, Subject

CRASHES, WRONG, WARNS, ENDS, REWORDED = KINDS = (
    "Starts to crash",
    "Starts to go wrong without an error",
    "Starts to warn",
    "No longer happens",
    "Reworded",
)
# Newer releases run on newer Pythons, which word these otherwise whatever the torch.
_PYTHONS_OWN = re.compile(
    r"__enter__|context manager protocol|can(?:'t|not) pickle|positional argument"
    r"|object has no attribute|object is not (?:callable|iterable)"
)


class Change(NamedTuple):
    """It holds from `since` up to `until`, and on the earlier releases in `also`.

    There is no run `after` where the script needs something that was removed.
    """

    kind: str
    subject: Subject
    cause: Cause
    before: Result
    after: Result | None
    since: str
    until: str | None = None
    also: Sequence[str] = ()


def releases_of(subjects: Iterable[Subject]) -> list[str]:
    return sorted({run.torch for one in subjects for run in one.results}, key=release_key)


def by_kind(subjects: Sequence[Subject]) -> dict[str, list[Change]]:
    """The gravest kind first, and in each the newest change."""
    releases = releases_of(subjects)
    found = [change for subject in subjects for change in _of_entry(subject, releases)]
    found.sort(key=lambda change: release_key(change.since), reverse=True)
    kinds = {kind: [change for change in found if change.kind == kind] for kind in KINDS}
    return {kind: changes for kind, changes in kinds.items() if changes}


def _of_entry(subject: Subject, releases: list[str]) -> Iterator[Change]:
    told = set()
    for cause in subject.entry.causes:
        for device in DEVICES:
            # A failed run tells of a fault in the entry, not of a change in PyTorch.
            runs = [r for r in subject.runs(cause, cause.repro, device) if r.status != "failed"]
            yield from _removal(subject, cause, runs, releases)
            for change in _of_cause(subject, cause, runs):
                # Every cause of an entry meets the same rewording, which is told once.
                words = frozenset(_form(subject, change.before)) ^ {*_form(subject, change.after)}
                key = change.since, words if change.kind == REWORDED else (cause.id, device)
                if key not in told:
                    told.add(key)
                    yield change


def _of_cause(subject: Subject, cause: Cause, runs: list[Result]) -> Iterator[Change]:
    states = [(_effect(run), run.outcome) for run in runs]
    for place in range(1, len(runs)):
        before, after = runs[place - 1 : place + 1]
        later = (runs[n].torch for n in range(place, len(runs)) if states[n] != states[place])
        span = after.torch, next(later, None)
        if states[place] != states[place - 1]:
            also = [runs[n].torch for n in range(place) if states[n] == states[place]]
            yield Change(_kind(before, after), subject, cause, before, after, *span, also)
        elif after.outcome == "reproduced" and _is_reworded(subject, before, after):
            yield Change(REWORDED, subject, cause, before, after, *span)


def _removal(
    subject: Subject, cause: Cause, runs: list[Result], releases: list[str]
) -> Iterator[Change]:
    later = releases[releases.index(runs[-1].torch) + 1 :] if runs else []
    if since := next((one for one in later if not within(one, cause.needs.torch)), None):
        yield Change(CRASHES, subject, cause, runs[-1], None, since)


def _effect(run: Result) -> str:
    if run.outcome == "no-error":
        return ENDS
    if run.outcome == "reproduced" and not run.type:
        return WRONG
    return WARNS if (run.type or "").lower().endswith("warning") else CRASHES


def _kind(before: Result, after: Result) -> str:
    if _effect(after) == ENDS and after.check == "rejected":
        return WRONG
    return REWORDED if _effect(before) == _effect(after) == CRASHES else _effect(after)


def _is_reworded(subject: Subject, before: Result, after: Result) -> bool:
    if all(_PYTHONS_OWN.search(run.message or "") for run in (before, after)):
        return False
    return _form(subject, before) != _form(subject, after)


def _form(subject: Subject, run: Result | None) -> list[str]:
    """The words of a message without its variable parts."""
    if run is None:
        return []
    wordings = map(wording.parse, subject.entry.messages)
    literals = (
        text for one in wordings if one.found_in(run.message or "") for text in one.literals
    )
    return " ".join([run.type or "", *literals]).split()

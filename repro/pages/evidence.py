"""What the results show about one cause: its table of releases, and the runs worth quoting."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from repro.catalog import history
from repro.catalog.entry import Cause, Device
from repro.catalog.results import Result
from repro.catalog.versions import release_key, within
from repro.pages.subject import DEVICES, Subject
from repro.verification.releases import RELEASES

_FIX_WORDS = {"passed": "fix proved", "failed": "fix failed", "skipped": ""}
_ONLY_THE_SCRIPT = "only this script needs another release; other causes were reproduced here"


class Cell(NamedTuple):
    outcome: str
    note: str = ""
    other_error: str = ""


class Row(NamedTuple):
    """Neighbouring releases that behaved alike, with a cell for each device."""

    releases: list[str]
    cells: tuple[Cell, ...]


class Upgrade(NamedTuple):
    last_seen: Result
    gone_since: str
    newest: Result


class Comparison(NamedTuple):
    """The figures of a wrong script beside the fix's, from the same release and device."""

    run: Result
    rows: list[tuple[str, object, object]]


def table(subject: Subject, cause: Cause) -> list[Row]:
    known = {release.version for release in RELEASES} | {run.torch for run in subject.results}
    repros, fixes = (
        {(run.torch, run.device): run for run in subject.runs(cause, script)}
        for script in (cause.repro, cause.fix)
    )

    elsewhere = {run.torch for run in subject.results if run.outcome == "reproduced"}

    def cells(release: str) -> tuple[Cell, ...]:
        if not within(release, cause.needs.torch) and release in elsewhere:
            return Cell(history.NOT_RUN, _ONLY_THE_SCRIPT), Cell(history.NOT_RUN)
        return tuple(_cell(repros.get((release, d)), fixes.get((release, d))) for d in DEVICES)

    groups = groupby(sorted(known, key=release_key), key=cells)
    return [Row(list(releases), alike) for alike, releases in groups]


def caveat(subject: Subject, cause: Cause, script: str | None = None) -> str | None:
    """The words that mark a cause, or one of its alternatives, which no run bears out."""
    runs = subject.runs(cause, script or cause.repro)
    if not runs:
        return history.NOT_RUN
    return None if newest_passed(runs) else "fix not proved" if script else "not reproduced"


def newest_passed(runs: Sequence[Result]) -> Result | None:
    """The run to quote. Of two on one release, that on the CPU, which any reader can repeat."""
    passed = [run for run in runs if run.status == "passed"]
    return max(passed, key=lambda run: (release_key(run.torch), run.device == "cpu"), default=None)


def upgrade(subject: Subject, cause: Cause) -> Upgrade | None:
    for device in DEVICES:
        runs = subject.runs(cause, cause.repro, device)
        if since := history.gone_since(runs):
            last_seen = [run for run in runs if run.outcome == "reproduced"][-1]
            return Upgrade(last_seen, since, runs[-1])
    return None


def comparison(subject: Subject, cause: Cause, script: str) -> Comparison | None:
    run = newest_passed(subject.runs(cause, script))
    if run is None or not run.figures:
        return None
    fixes = (fix for fix in subject.runs(cause, cause.fix, run.device) if fix.torch == run.torch)
    right = next((fix.figures for fix in fixes), {})
    names = run.figures | right
    return Comparison(run, [(name, run.figures.get(name), right.get(name)) for name in names])


def releases_by_device(runs: Iterable[Result]) -> dict[Device, list[str]]:
    places = {(run.device, run.torch) for run in runs}
    return {
        device: sorted((release for on, release in places if on == device), key=release_key)
        for device in sorted({device for device, _ in places})
    }


def _cell(repro: Result | None, fix: Result | None) -> Cell:
    if repro is None:
        return Cell(history.NOT_RUN)
    other_error = as_printed(repro) if repro.outcome == "other-error" else ""
    return Cell(history.OUTCOME_WORDS[repro.outcome], _note(repro, fix), other_error)


def _note(repro: Result, fix: Result | None) -> str:
    if repro.status == "failed":
        return "failed verification"
    if repro.outcome == "no-error" and repro.check == "rejected":
        return "but the check rejects its result"
    return _FIX_WORDS[fix.status] if fix else f"fix {history.NOT_RUN}"


def as_printed(run: Result) -> str:
    return ": ".join(filter(None, [run.type, run.message]))

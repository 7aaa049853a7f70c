"""What an entry's recorded results say, for `show` and the site alike."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path

from repro.catalog import results, scripts, wording
from repro.catalog.entry import Cause, Entry, parts
from repro.catalog.results import Result
from repro.catalog.versions import release_key, within

NOT_RUN = "not run"
OUTCOME_WORDS = {"reproduced": "reproduced", "no-error": "no error", "other-error": "other error"}


def current(folder: Path, entry: Entry) -> list[Result]:
    """The recorded results of the scripts as they are now, oldest release first.

    A run that the cause has since ruled out, through `needs` or `devices`, is stale too.
    """
    known = {
        (cause.id, part.role, part.script): (
            part.needs(cause),
            part.devices(cause),
            scripts.current_hash(folder, cause, part.script),
        )
        for cause in entry.causes
        for part in parts(cause)
    }

    def holds(row: Result) -> bool:
        if (row.cause, row.role, row.script) not in known:
            return False
        needs, devices, digest = known[row.cause, row.role, row.script]
        return digest == row.hash and within(row.torch, needs.torch) and row.device in devices

    kept = filter(holds, results.read(folder))
    return sorted(kept, key=lambda row: (release_key(row.torch), row.key))


def of_script(recorded: Iterable[Result], cause: Cause, script: str) -> list[Result]:
    return [row for row in recorded if row.cause == cause.id and row.script == script]


def captured(recorded: Iterable[Result], pattern: str) -> list[Result]:
    """The runs that gave this wording. With none, it is reported but not reproduced."""
    parsed = wording.parse(pattern)
    return [
        row
        for row in recorded
        if row.outcome == "reproduced" and row.message and parsed.found_in(row.message)
    ]


def spans(runs: Sequence[Result]) -> list[list[Result]]:
    """One script's runs on one device, oldest first, grouped while the outcome stays the same."""
    return [list(group) for _, group in groupby(runs, key=lambda row: row.outcome)]


def release_of(run: Result) -> str:
    """Torch's release, and that of each library which the script needs."""
    libraries = ", ".join(f"{name} {version}" for name, version in run.packages.items())
    return f"{run.torch} with {libraries}" if libraries else run.torch


def gone_since(runs: Sequence[Result]) -> str | None:
    """The release from which a repro that used to fail runs cleanly: there an upgrade ends it."""
    groups = spans(runs)
    once_failed = any(row.outcome == "reproduced" for row in runs)
    return groups[-1][0].torch if once_failed and runs[-1].outcome == "no-error" else None

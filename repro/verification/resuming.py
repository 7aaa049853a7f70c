"""Verifies into a file that is saved after each cause, and goes on from what that file holds."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from pathlib import Path

import msgspec

from repro.catalog import common, files, results
from repro.catalog.errors import InputError
from repro.catalog.loading import Catalog
from repro.verification import planning, running, verifying, workers
from repro.verification.planning import Job
from repro.verification.report import Report, ScriptReport

Rows = dict[tuple[str, str], list[ScriptReport]]


def verify(
    catalog: Catalog, settings: workers.Settings, path: Path, progress: running.Progress
) -> Report:
    """The rows of this catalog's causes. The file also keeps those of other entries."""
    earlier = _read(path)
    saved = _by_cause(earlier.scripts if earlier else [])
    causes = planning.by_cause(planning.jobs(catalog))
    for key, jobs in causes.items():
        if [(row.path, row.hash) for row in saved.get(key, [])] != [(j.path, j.hash) for j in jobs]:
            saved.pop(key, None)
    # A failure may have been a slow machine's, so it is tried again once all else has run.
    left = [key for key in causes if key not in saved or not _is_settled(saved[key])]
    left.sort(key=lambda key: (key in saved, _urgency(causes[key])))
    jobs = [job for key in left for job in causes[key]]
    with contextlib.closing(verifying.stages(catalog, jobs, settings, progress)) as stages:
        for stage in stages:
            if earlier and _machine(earlier) != _machine(stage):
                raise InputError(
                    f"{path}: holds a run of {_machine(earlier)}, and this is {_machine(stage)}; "
                    "name another file"
                )
            saved |= _by_cause(stage.scripts)
            whole = _holding(stage, saved.values(), len(causes.keys() - saved.keys()))
            files.write_text(path, msgspec.json.encode(whole).decode())
    return _holding(whole, (saved[key] for key in causes if key in saved), whole.causes_left)


def _read(path: Path) -> Report | None:
    if not path.exists() or not path.stat().st_size:
        return None
    try:
        return results.decode(path, Report)
    except InputError as error:
        raise InputError(f"{error}. Only a report is resumed, so it was left as it is.") from None


def _by_cause(rows: Iterable[ScriptReport]) -> Rows:
    grouped: Rows = {}
    for row in rows:
        grouped.setdefault((row.entry, row.cause), []).append(row)
    return grouped


def _is_settled(rows: list[ScriptReport]) -> bool:
    """What did not run at all costs nothing to ask again, and its package may be there now."""
    return all(row.status != "failed" for row in rows) and any(row.outcome for row in rows)


def _urgency(jobs: list[Job]) -> tuple[bool, float]:
    """First what only a GPU can show, then what most people meet."""
    return not jobs[0].cause.needs.gpus, -common.share(jobs[0].entry_id)


def _machine(report: Report) -> str:
    return f"torch {report.torch} on {report.place}"


def _holding(report: Report, causes: Iterable[list[ScriptReport]], left: int) -> Report:
    rows = [row for rows in causes for row in rows]
    ok = all(row.status != "failed" for row in rows)
    return msgspec.structs.replace(report, ok=ok, scripts=rows, causes_left=left)

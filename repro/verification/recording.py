"""Merges reports into the entries' results, and holds a run against what is recorded."""

from __future__ import annotations

import contextlib
import hashlib
import os
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from repro.catalog import files, history, results
from repro.catalog.entry import Role
from repro.catalog.errors import InputError
from repro.catalog.loading import Catalog
from repro.catalog.results import Result
from repro.verification import planning
from repro.verification.report import Report, ScriptReport


def record(catalog: Catalog, reports: Mapping[str, Report]) -> list[Path]:
    """Writes the results of all the reports, which are named by their files, or of none.

    Returns the files that changed. Results of scripts that have since changed are dropped.
    """
    hashes = {
        (job.entry_id, job.cause.id, job.part.role, job.part.script): job.hash
        for job in planning.jobs(catalog)
    }
    fresh: dict[str, list[Result]] = defaultdict(list)
    for name, report in reports.items():
        if report.stand_in:
            raise InputError(
                f"{name}: its torch was built with no GPU support, so its `cuda` was a stand-in. "
                "Nothing was recorded."
            )
        for row in report.scripts:
            if fault := _refusal(report, row, hashes):
                raise InputError(f"{name}: {row.path} {fault}. Nothing was recorded.")
            if row.outcome is not None:
                fresh[row.entry].append(_result(report, row))
    with _taking_turns(catalog.root):
        changed = dict(_merged(catalog, fresh))
        files.write_all(changed)
    return list(changed)


def _taking_turns(root: Path) -> contextlib.AbstractContextManager[object]:
    """Two at once would each write what it read before the other wrote."""
    from filelock import FileLock  # too slow an import for a plain `verify`

    name = hashlib.sha256(os.fsencode(root.resolve())).hexdigest()[:16]
    return FileLock(Path(tempfile.gettempdir()) / f"autograd-errors-{name}.lock", mode=0o666)


def _merged(catalog: Catalog, fresh: Mapping[str, list[Result]]) -> Iterator[tuple[Path, str]]:
    """The new text of each results file that changes."""
    for entry_id, rows in fresh.items():
        folder = catalog.root / entry_id
        kept = history.current(folder, catalog.entries[entry_id])
        text = results.render({row.key: row for row in [*kept, *rows]}.values())
        if not _holds(folder / results.RESULTS_FILE, text):
            yield folder / results.RESULTS_FILE, text


def hold_against_results(catalog: Catalog, report: Report) -> None:
    """Fails each script that contradicts its recorded result, or that ran and has none at all."""
    recorded = {
        entry_id: history.current(catalog.root / entry_id, entry)
        for entry_id, entry in catalog.entries.items()
    }
    for row in report.scripts:
        if row.outcome is not None and row.status != "failed":
            for fault in _disagreements(_result(report, row), recorded[row.entry]):
                row.status, row.reason, report.ok = "failed", fault, False


def _disagreements(now: Result, recorded: list[Result]) -> Iterator[str]:
    same_script = [row for row in recorded if row.key[:3] == now.key[:3]]
    if not same_script:
        yield "it has no current result; run `verify --record`"
    for then in same_script:
        if (then.key, then.packages) == (now.key, now.packages) and _gist(then) != _gist(now):
            yield f"it contradicts its result on {now.torch}: {_gist(then)} is now {_gist(now)}"


def _gist(result: Result) -> str:
    """What must not differ. Figures and a message's numbers may, between processors."""
    return f"{result.status} ({result.outcome}, check: {result.check or 'none'})"


def _refusal(
    report: Report, row: ScriptReport, hashes: Mapping[tuple[str, str, Role, str], str]
) -> str | None:
    current = hashes.get((row.entry, row.cause, row.role, row.script))
    if current is None:
        return "is not a script of this catalog"
    if current != row.hash:
        return "was made from another script or check than the catalog's"
    if row.outcome is None and row.status == "passed":
        return "passed without an outcome"
    if row.outcome and (report.device == "cuda") != bool(row.used_gpu and report.gpus):
        return f"is given as a {report.device} result, but it did not run there"
    return None


def _result(report: Report, row: ScriptReport) -> Result:
    assert row.outcome is not None
    return Result(
        cause=row.cause,
        role=row.role,
        script=row.script,
        torch=report.torch,
        device=report.device,
        status=row.status,
        outcome=row.outcome,
        hash=row.hash,
        check=row.check,
        figures=row.figures,
        type=row.type,
        message=row.message,
        packages=row.packages,
    )


def _holds(path: Path, text: str) -> bool:
    return path.exists() and files.read_json(path, results.MAX_BYTES).replace("\r\n", "\n") == text

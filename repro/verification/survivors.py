"""Runs the mutants of each fix, and finds those that change a gradient and pass the check."""

from __future__ import annotations

import math
from collections.abc import Iterator

from repro.catalog.loading import Catalog
from repro.verification import judging, mutating, planning, running, workers
from repro.verification.judging import Run
from repro.verification.planning import Job
from repro.verification.report import Mutants, Report, Survivor
from repro.verification.workers import Fingerprint, Task

# Of a tensor's norm. Less is rounding, which a check must allow for.
_TOLERANCE = 1e-3


def hunt(
    catalog: Catalog, report: Report, settings: workers.Settings, progress: running.Progress
) -> Mutants:
    """Tries the fixes that passed in the report."""
    passed = {row.path for row in report.scripts if (row.role, row.status) == ("fix", "passed")}
    fixes = [job for job in planning.jobs(catalog) if job.path in passed]
    trials = [(job, m) for job in fixes for m in (None, *mutating.mutants(job.repro, job.source))]
    tasks = [_task(job, mutant.source if mutant else job.source) for job, mutant in trials]
    seen = dict(running.run(tasks, settings, progress))
    unspoiled = {job.path: seen[n] for n, (job, mutant) in enumerate(trials) if mutant is None}
    found = Mutants(tried=len(trials) - len(fixes))
    for number, (job, mutant) in enumerate(trials):
        if mutant is None or not judging.ran_cleanly(Run(job, seen[number])):
            continue
        if changed := next(_changes(unspoiled[job.path].prints, seen[number].prints), None):
            found.changed_a_gradient += 1
            if [check.verdict for check in seen[number].checks] == ["accepted"]:
                found.accepted.append(Survivor(job.path, *mutant[:3], changed))
    return found


def _task(job: Job, source: str) -> Task:
    whole = job.task()
    return Task(whole.name, source, job.check, packages=whole.packages, fingerprint=True)


def _changes(before: dict[str, Fingerprint], after: dict[str, Fingerprint]) -> Iterator[str]:
    for name in before:
        if name in after and not _alike(before[name], after[name]):
            yield name


def _alike(first: Fingerprint, second: Fingerprint) -> bool:
    if first is None or second is None:
        return first == second
    margin = _TOLERANCE * first[0] + 1e-6
    return all(math.isclose(a, b, abs_tol=margin) for a, b in zip(first, second, strict=True))

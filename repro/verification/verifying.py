"""Runs a catalog's scripts and judges them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from repro.catalog import scripts
from repro.catalog.entry import Device
from repro.catalog.loading import Catalog
from repro.verification import judging, lint, planning, proof, running, workers
from repro.verification.judging import Run
from repro.verification.planning import Job
from repro.verification.report import Report, ScriptReport
from repro.verification.running import Progress


def verify(
    catalog: Catalog,
    settings: workers.Settings,
    progress: Progress = lambda done, total: None,
    only_cause: str = "",
) -> Report:
    jobs = [job for job in planning.jobs(catalog) if only_cause in ("", job.cause.id)]
    wanted = {name for job in jobs for name in job.part.needs(job.cause).packages}
    with workers.start(settings._replace(packages=tuple(wanted))) as worker:
        here = worker.release, settings.device, len(worker.gpus), worker.packages
        obstacles = [planning.obstacle(job.cause, job.part, *here) for job in jobs]
        runnable = [index for index, obstacle in enumerate(obstacles) if obstacle is None]
        tasks = [jobs[index].task() for index in runnable]
        runs = {
            runnable[number]: Run(jobs[runnable[number]], seen)
            for number, seen in running.run(tasks, settings, progress, idle=worker)
        }
    by_role = {
        (run.job.entry_id, run.job.cause.id, run.job.part.role): run
        for run in runs.values()
        if not run.job.part.alternative
    }
    rows = []
    for index, job in enumerate(jobs):
        row = _not_run(job, obstacles[index])
        if index in runs:
            repro, fix = (by_role.get((job.entry_id, job.cause.id, r)) for r in ("repro", "fix"))
            judgement = judging.judge(runs[index], repro, fix, worker.release)
            _fill(row, judgement, runs[index].seen, settings.device)
            row.packages = {n: worker.packages[n] for n in job.part.needs(job.cause).packages}
        if faults := list(_faults_without_running(job, catalog, worker.release)):
            faults += [row.reason] if row.status == "failed" and row.reason else []
            row.status, row.reason = "failed", "; ".join(faults)
        rows.append(row)
    ok = all(row.status != "failed" for row in rows)
    return Report(worker.release, cast(Device, settings.device), ok, rows, worker.gpus)


def _faults_without_running(job: Job, catalog: Catalog, release: str) -> Iterator[str]:
    yield from lint.faults(job.entry, job.cause, job.part, job.source, job.check)
    yield from proof.script_faults(job.cause, job.part, job.source, job.repro, release)
    if job.part.role == "repro" and job.cause is job.entry.causes[0]:
        yield from proof.entry_faults(job.entry, catalog.root / job.entry_id)


def _not_run(job: Job, reason: str | None) -> ScriptReport:
    return ScriptReport(
        entry=job.entry_id,
        cause=job.cause.id,
        role=job.part.role,
        path=job.path,
        status="skipped",
        message=None,
        reason=reason,
        hash=scripts.digest(job.source, job.check),
        outcome=None,
    )


def _fill(
    row: ScriptReport, judgement: judging.Judgement, seen: workers.Observation, device: str
) -> None:
    row.status, row.reason, outcome, said, row.check = judgement
    row.line, row.figures, row.used_gpu = seen.line, seen.figures, seen.used_gpu
    if said:
        row.type, row.message = said.type, said.text
    if device != "cuda" or seen.used_gpu:
        row.outcome = outcome
    elif row.status != "failed":
        row.status, row.reason = "skipped", "it never touched the GPU, so it is no CUDA result"

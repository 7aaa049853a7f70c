"""Runs a catalog's scripts and judges them."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from typing import NamedTuple, cast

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
    report, *rest = stages(catalog, jobs, settings, progress)
    rows = {(row.cause, row.role, row.path): row for one in (report, *rest) for row in one.scripts}
    report.scripts = [rows[job.cause.id, job.part.role, job.path] for job in jobs]
    report.ok = all(one.ok for one in (report, *rest))
    return report


def stages(
    catalog: Catalog, jobs: list[Job], settings: workers.Settings, progress: Progress
) -> Generator[Report, None, None]:
    """A report of the causes that cannot run here, and then one for each other as it ends."""
    wanted = {name for job in jobs for name in job.part.needs(job.cause).packages}
    with workers.start(settings._replace(packages=tuple(wanted))) as worker:
        judge = _Judge(catalog, worker.machine, cast(Device, settings.device))
        runnable = [job for job in jobs if not planning.obstacle(job, judge.machine, judge.device)]
        causes, waiting = planning.by_cause(jobs), planning.by_cause(runnable)
        yield judge.report([job for key in causes if key not in waiting for job in causes[key]], [])
        runs: dict[tuple[str, str], list[Run]] = {key: [] for key in waiting}
        for index, seen in running.run([j.task() for j in runnable], settings, progress, worker):
            key = runnable[index].entry_id, runnable[index].cause.id
            runs[key].append(Run(runnable[index], seen))
            if len(runs[key]) == len(waiting[key]):
                yield judge.report(causes[key], runs[key])


class _Judge(NamedTuple):
    catalog: Catalog
    machine: workers.Machine
    device: Device

    def report(self, jobs: list[Job], runs: list[Run]) -> Report:
        """`runs` are those of one cause."""
        rows = [self._row(job, runs) for job in jobs]
        ok = all(row.status != "failed" for row in rows)
        machine = self.machine
        return Report(
            machine.release, self.device, ok, rows, machine.gpus, stand_in=machine.stand_in
        )

    def _row(self, job: Job, runs: list[Run]) -> ScriptReport:
        row = _not_run(job, planning.obstacle(job, self.machine, self.device))
        by_role = {run.job.part.role: run for run in runs if not run.job.part.alternative}
        release = self.machine.release
        if run := next((run for run in runs if run.job is job), None):
            judgement = judging.judge(run, by_role.get("repro"), by_role.get("fix"), release)
            _fill(row, judgement, run.seen, self.device)
            row.packages = {n: self.machine.packages[n] for n in job.part.needs(job.cause).packages}
        if faults := list(_faults_without_running(job, self.catalog, release)):
            faults += [row.reason] if row.status == "failed" and row.reason else []
            row.status, row.reason = "failed", "; ".join(faults)
        return row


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
        hash=job.hash,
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

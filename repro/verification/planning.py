"""Turns entries into the scripts to run, and tells which cannot run here."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from repro.catalog import scripts, versions
from repro.catalog.entry import Cause, Entry, Part, gpus_needed, install_command, parts
from repro.catalog.loading import Catalog
from repro.verification import syntax
from repro.verification.workers import Machine, Task


class Job(NamedTuple):
    entry_id: str
    entry: Entry
    cause: Cause
    part: Part
    source: str
    check: str
    repro: str

    @property
    def path(self) -> str:
        return f"{self.entry_id}/{self.part.script}"

    @property
    def hash(self) -> str:
        return scripts.digest(self.source, self.check)

    def task(self) -> Task:
        by_structure = self.cause.proves == "structure"
        is_fix = self.part.role == "fix"
        return Task(
            name=self.part.script.rpartition("/")[2],
            source=self.source,
            check=self.check,
            twice=is_fix,
            disturb=self.cause.proves if is_fix and not by_structure else None,
            check_after_error=self.cause.proves != "gradients" and self.part.role == "repro",
            constants=syntax.constants(self.source) if is_fix else [],
            packages=tuple(sorted(self.part.needs(self.cause).packages)),
        )


def jobs(catalog: Catalog) -> list[Job]:
    planned = []
    for entry_id, entry in catalog.entries.items():
        folder = catalog.root / entry_id
        for cause in entry.causes:
            check, repro = scripts.read(folder, cause.check), scripts.read(folder, cause.repro)
            for part in parts(cause):
                source = scripts.read(folder, part.script)
                planned.append(Job(entry_id, entry, cause, part, source, check, repro))
    return planned


def by_cause(planned: Iterable[Job]) -> dict[tuple[str, str], list[Job]]:
    grouped: dict[tuple[str, str], list[Job]] = {}
    for job in planned:
        grouped.setdefault((job.entry_id, job.cause.id), []).append(job)
    return grouped


def obstacle(job: Job, machine: Machine, device: str) -> str | None:
    """Why the script is not run at all there."""
    needs, devices = job.part.needs(job.cause), job.part.devices(job.cause)
    if needs.hardware:
        return f"needs {needs.hardware}; run it there as a plain script"
    if len(machine.gpus) < needs.gpus:
        return f"needs {gpus_needed(needs)}"
    if not versions.within(machine.release, needs.torch):
        return f"needs torch {needs.torch}"
    if device not in devices and device in ("cpu", "cuda"):
        return f"makes sense only on {' and '.join(devices) or 'no device'}"
    # Windows has no fork, and on macOS its system libraries can crash in one.
    if machine.system != "linux" and any(map(syntax.forks, (job.source, job.repro))):
        return "forks, which needs Linux"
    if missing := [name for name in needs.packages if name not in machine.packages]:
        return f"needs `{install_command(missing)}`"
    return None

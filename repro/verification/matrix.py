"""Takes one release of the matrix from nothing to a report."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from repro.catalog import history
from repro.catalog.errors import InputError
from repro.catalog.loading import Catalog
from repro.verification import environments, planning, running, verifying, workers
from repro.verification.releases import NEWEST, RELEASES, Release
from repro.verification.report import Report


def choose(versions: Sequence[str]) -> list[Release]:
    """The named releases (`2.5` will do for `2.5.1`), or with no name all of them."""
    known = {release.version: [release] for release in (*RELEASES, NEWEST)}
    known |= {release.version.rpartition(".")[0]: [release] for release in RELEASES}
    known["all"] = list(RELEASES)
    known["quick"] = [release for release in RELEASES if release.on_pull_requests]
    for version in versions:
        if version not in known:
            names = ", ".join(release.version for release in (*RELEASES, NEWEST))
            raise InputError(f"`{version}` is not in the matrix, which has {names}")
    return [release for version in versions for release in known[version]] or list(RELEASES)


def outstanding(catalog: Catalog, release: Release) -> Catalog:
    """The entries with a script that can run on the release and has no good result there.

    The results are the only state, which is how an interrupted run resumes.
    """
    if release is NEWEST:
        return catalog
    entries = {}
    for entry_id, entry in catalog.entries.items():
        done = {
            (row.cause, row.script)
            for row in history.current(catalog.root / entry_id, entry)
            if (row.torch, row.device) == (release.version, "cpu") and row.status != "failed"
        }
        if any(
            (job.cause.id, job.part.script) not in done
            and not planning.obstacle(job, workers.Machine(release.version), "cpu")
            for job in planning.jobs(Catalog(catalog.root, {entry_id: entry}))
        ):
            entries[entry_id] = entry
    return Catalog(catalog.root, entries)


def run(
    catalog: Catalog,
    release: Release,
    home: Path,
    settings: workers.Settings,
    progress: running.Progress,
    remove: bool,
) -> Report:
    try:
        python = environments.build(release, home)
        try:
            return verifying.verify(catalog, settings._replace(python=str(python)), progress)
        except InputError as error:  # an environment that does not work
            raise environments.InstallError(str(error)) from None
    finally:
        if remove:
            environments.remove(release, home)

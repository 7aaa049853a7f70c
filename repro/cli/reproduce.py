"""Reproduce an error on your PyTorch, and prove its fix."""

from __future__ import annotations

import msgspec

from repro.catalog import history, loading
from repro.catalog.entry import COMMANDS
from repro.catalog.errors import InputError
from repro.cli import arguments
from repro.terminal import runs
from repro.verification import verifying, workers


def main(argv: list[str]) -> int:
    parser = arguments.parser("", __doc__)
    parser.add_argument("name", metavar="ID[/CAUSE]")
    arguments.add_running(parser)
    arguments.add_json(parser)
    args = parser.parse_args(argv)

    entry_id, _, cause_id = args.name.rstrip("/").partition("/")
    ids = loading.entry_ids(args.catalog or loading.built_in())
    if entry_id not in ids:
        raise InputError(loading.unknown("entry or command", entry_id, [*ids, *COMMANDS]))
    root, entries = loading.load(args.catalog, [entry_id])
    entry = entries[entry_id]
    if cause_id:
        causes = {cause.id: cause for cause in entry.causes}
        if cause_id not in causes:
            raise InputError(loading.unknown(f"cause of {entry_id}", cause_id, causes))
        entry = msgspec.structs.replace(entry, causes=(causes[cause_id],))
    recorded = history.current(root / entry_id, entry)

    settings = workers.Settings(args.python, args.device, args.jobs, args.timeout)
    report = verifying.verify(loading.Catalog(root, entries), settings, only_cause=cause_id)
    if args.json:
        arguments.print_json(report)
    else:
        runs.print_run(root / entry_id, entry, report, recorded)
    return 0 if report.ok else 1

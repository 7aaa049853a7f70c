"""Run the catalog's scripts and judge them."""

from __future__ import annotations

import sys

from repro.catalog import loading
from repro.catalog.entry import Entry, parts
from repro.catalog.errors import InputError
from repro.cli import arguments
from repro.terminal import progress, reports
from repro.verification import recording, survivors, verifying, workers


def main(argv: list[str]) -> int:
    parser = arguments.parser("verify", __doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help="these entries alone")
    arguments.add_running(parser)
    arguments.add_json(parser)
    parser.add_argument(
        "--libraries", action="store_true", help="only the entries with scripts that need packages"
    )
    parser.add_argument(
        "--mutants",
        action="store_true",
        help="also spoil each fix, and fail if a check accepts one with other gradients",
    )
    results = parser.add_mutually_exclusive_group()
    results.add_argument("--record", action="store_true", help="write the results")
    results.add_argument(
        "--against-results",
        action="store_true",
        help="also fail a script that contradicts its recorded result or has none",
    )
    args = parser.parse_intermixed_args(argv)

    catalog = loading.load(args.catalog, args.ids)
    if args.libraries:
        catalog = catalog._replace(entries=dict(filter(_needs_packages, catalog.entries.items())))
    if not catalog.entries:
        raise InputError(f"{catalog.root}: holds no entry, so there is nothing to verify")
    settings = workers.Settings(args.python, args.device, args.jobs, args.timeout)
    report = verifying.verify(catalog, settings, progress.show)
    if args.against_results:
        recording.hold_against_results(catalog, report)
    if args.mutants:
        report.mutants = survivors.hunt(catalog, report, settings, progress.show)
        report.ok = report.ok and not report.mutants.accepted
    if args.json:
        arguments.print_json(report)
    else:
        reports.print_report(report)
    if args.record:
        changed = recording.record(catalog, {"this run": report})
        print(f"recorded; result files changed: {len(changed)}", file=sys.stderr)
    return 0 if report.ok else 1


def _needs_packages(item: tuple[str, Entry]) -> bool:
    return any(part.needs(cause).packages for cause in item[1].causes for part in parts(cause))

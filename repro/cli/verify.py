"""Run the catalog's scripts and judge them."""

from __future__ import annotations

import argparse
import sys
import time
from pathlib import Path

from repro.catalog import loading
from repro.catalog.entry import Entry, parts
from repro.catalog.errors import InputError
from repro.cli import arguments
from repro.terminal import progress, reports
from repro.verification import recording, resuming, survivors, verifying, workers
from repro.verification.report import Report


def _parse(argv: list[str]) -> argparse.Namespace:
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
    parser.add_argument(
        "--report", type=Path, metavar="FILE", help="save here as it goes, and go on from it"
    )
    parser.add_argument(
        "--time-limit", type=arguments.positive(float), metavar="S", help="stop then; for --report"
    )
    results = parser.add_mutually_exclusive_group()
    results.add_argument("--record", action="store_true", help="write the results")
    results.add_argument(
        "--against-results",
        action="store_true",
        help="also fail a script that contradicts its recorded result or has none",
    )
    args = parser.parse_intermixed_args(argv)
    if args.time_limit and (args.mutants or not args.report):
        parser.error("--time-limit needs --report, to keep what was done, and excludes --mutants")
    return args


def main(argv: list[str]) -> int:
    args = _parse(argv)
    catalog = loading.load(args.catalog, args.ids)
    if args.libraries:
        catalog = catalog._replace(entries=dict(filter(_needs_packages, catalog.entries.items())))
    if not catalog.entries:
        raise InputError(f"{catalog.root}: holds no entry, so there is nothing to verify")
    settings = workers.Settings(args.python, args.device, args.jobs, args.timeout)
    report = _verify(catalog, settings, args)
    if args.against_results:
        recording.hold_against_results(catalog, report)
    if args.mutants:
        report.mutants = survivors.hunt(catalog, report, settings, progress.show)
        report.ok = report.ok and not report.mutants.accepted
    if args.json:
        arguments.print_json(report)
    else:
        reports.print_report(report)
        reports.print_time_is_up(report)
    if args.record:
        changed = recording.record(catalog, {"this run": report})
        print(f"recorded; result files changed: {len(changed)}", file=sys.stderr)
    return 0 if report.ok else 1


def _verify(
    catalog: loading.Catalog, settings: workers.Settings, args: argparse.Namespace
) -> Report:
    if args.report is None:
        return verifying.verify(catalog, settings, progress.show)
    args.report.parent.mkdir(parents=True, exist_ok=True)
    settings = settings._replace(deadline=args.time_limit and time.time() + args.time_limit)
    return resuming.verify(catalog, settings, args.report, progress.show)


def _needs_packages(item: tuple[str, Entry]) -> bool:
    return any(part.needs(cause).packages for cause in item[1].causes for part in parts(cause))

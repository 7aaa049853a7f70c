"""Runs your program once, as Python would, and names the line that caused an autograd error."""

from __future__ import annotations

import argparse
from difflib import get_close_matches
from pathlib import Path

from repro.catalog.errors import InputError
from repro.cli import arguments
from repro.tracing.audit.options import Options
from repro.tracing.launch import program
from repro.tracing.launch.supervisor import NOTED, Supervisor
from repro.tracing.output import report
from repro.tracing.session import Session

_TAKE_A_VALUE = ("--report", "--catalog", "--steps", "--ignore")


def main(argv: list[str]) -> int:
    parser = _parser()
    ours, theirs = arguments.split_at_program(argv, _TAKE_A_VALUE)
    args = parser.parse_args(ours)
    if not theirs:
        parser.error("name the program to run" if not args.module else "-m needs a module's name")
    if args.catalog:
        from repro.catalog import loading

        loading.load(args.catalog, with_scripts=False)  # refuse it now, not after the training
    options = Options(args.steps, _known_ids(args.ignore, args.catalog))
    start = (program.module if args.module else program.script)(theirs[0], theirs[1:])
    path = args.report and report.reserve(args.report, theirs[0])
    traced = Session(
        audit=bool(args.audit or args.steps or args.ignore or args.fail_on_note),
        eager=args.eager,
        catalog=args.catalog and args.catalog.absolute(),
        options=options,
    )
    return Supervisor(traced, path, strict=args.fail_on_note).run(start)


def _known_ids(given: list[str], catalog: Path | None) -> tuple[str, ...]:
    """A misspelt id would silence nothing, and say nothing."""
    ids = tuple(name for one in given for name in one.replace(",", " ").split())
    if ids:
        from repro.catalog import loading

        entries = loading.load(catalog, with_scripts=False).entries
        known = [*entries, *(f"{key}/{c.id}" for key, one in entries.items() for c in one.causes)]
        if unknown := next((name for name in ids if name not in known), None):
            near = "".join(f" Did you mean `{x}`?" for x in get_close_matches(unknown, known, 1))
            raise InputError(f"--ignore: no entry or cause is called `{unknown}`.{near}")
    return ids


def _parser() -> argparse.ArgumentParser:
    parser = arguments.parser("run", __doc__)
    parser.usage = (
        "%(prog)s [--audit] [--steps N] [--ignore ID] [--fail-on-note] [--eager]"
        " [--report FILE] [--catalog DIR] (PROGRAM | -m MODULE) [ARG ...]"
    )
    parser.add_argument(
        "--audit", action="store_true", help="also note failures that raise nothing"
    )
    parser.add_argument(
        "--steps",
        type=arguments.positive(int),
        metavar="N",
        help="audit N optimizer steps, then stop tracing and let the program go on",
    )
    parser.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="ID",
        help="audit, without the notes of this ENTRY or ENTRY/CAUSE",
    )
    parser.add_argument(
        "--fail-on-note",
        action="store_true",
        help=f"audit, and exit {NOTED} if there is a note and the program exits 0",
    )
    parser.add_argument(
        "--eager", action="store_true", help="switch torch.compile off, to see the lines inside"
    )
    parser.add_argument("--report", type=Path, metavar="FILE", help="write the findings as JSON")
    parser.add_argument("-m", dest="module", action="store_true", help="run a module, as python -m")
    return parser

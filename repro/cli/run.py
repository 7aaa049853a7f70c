"""Runs your program once, as Python would, and names the line that caused an autograd error."""

from __future__ import annotations

import argparse
from pathlib import Path

from repro.cli import arguments
from repro.tracing.launch import program
from repro.tracing.launch.supervisor import Supervisor
from repro.tracing.output import report
from repro.tracing.session import Session

_TAKE_A_VALUE = ("--report", "--catalog")


def main(argv: list[str]) -> int:
    parser = _parser()
    ours, theirs = _split(argv)
    args = parser.parse_args(ours)
    if not theirs:
        parser.error("name the program to run" if not args.module else "-m needs a module's name")
    if args.catalog:
        from repro.catalog import loading

        loading.load(args.catalog, with_scripts=False)  # refuse it now, not after the training
    start = (program.module if args.module else program.script)(theirs[0], theirs[1:])
    path = args.report and report.reserve(args.report, theirs[0])
    traced = Session(
        audit=args.audit, eager=args.eager, catalog=args.catalog and args.catalog.absolute()
    )
    return Supervisor(traced, path).run(start)


def _parser() -> argparse.ArgumentParser:
    parser = arguments.parser("run", __doc__)
    parser.usage = (
        "%(prog)s [--audit] [--eager] [--report FILE] [--catalog DIR]"
        " (PROGRAM | -m MODULE) [ARG ...]"
    )
    parser.add_argument(
        "--audit", action="store_true", help="also note failures that raise nothing"
    )
    parser.add_argument(
        "--eager", action="store_true", help="switch torch.compile off, to see the lines inside"
    )
    parser.add_argument("--report", type=Path, metavar="FILE", help="write the findings as JSON")
    parser.add_argument("-m", dest="module", action="store_true", help="run a module, as python -m")
    return parser


def _split(argv: list[str]) -> tuple[list[str], list[str]]:
    """Everything from the program's name on is the program's, even `--` and `--help`."""
    position = 0
    while position < len(argv) and argv[position].startswith("-") and argv[position] != "-":
        if argv[position] == "--":
            return argv[:position], argv[position + 1 :]
        if argv[position] == "-m":
            return argv[: position + 1], argv[position + 1 :]
        position += 2 if argv[position] in _TAKE_A_VALUE else 1
    return argv[:position], argv[position:]

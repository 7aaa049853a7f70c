"""Proposes an edit for your program's autograd error, and tries it by running the program again."""

from __future__ import annotations

import argparse
import os
import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from repro.catalog import loading
from repro.catalog.errors import InputError
from repro.cli import arguments
from repro.fixing import output, search
from repro.fixing.guard import landlock
from repro.fixing.outcome import Program
from repro.fixing.result import Result, Verdict
from repro.fixing.trial import preloading
from repro.fixing.trials import MOST_RUNS, Trials
from repro.terminal.lines import line
from repro.tracing.output import messages, report


def main(argv: list[str]) -> int:
    if _names_an_entry(argv):
        from repro.cli import reproduce

        return reproduce.main(["fix", *argv])
    parser = _parser()
    ours, theirs = arguments.split_at_program(argv, ("--report", "--catalog"))
    args = parser.parse_args(ours)
    if not theirs:
        parser.error("name the program to fix" if not args.module else "-m needs a module's name")
    program = _program(args, theirs)
    path = args.report and report.reserve(args.report, program.name)
    result = _search(program)
    output.show(result)
    is_applied = False
    try:
        is_applied = args.apply and _apply(result)
    finally:
        if path:
            report.write(path, result.findings, output.as_report(result, is_applied))
    return 0 if result.verdict is Verdict.PROVED else 1


def _parser() -> argparse.ArgumentParser:
    parser = arguments.parser("fix", __doc__)
    parser.usage = (
        "%(prog)s [--apply] [--audit] [--eager] [--report FILE] [--catalog DIR]"
        " (PROGRAM | -m MODULE) [ARG ...]"
    )
    parser.add_argument("--apply", action="store_true", help="write the edit, if it is proved")
    parser.add_argument("--audit", action="store_true", help="also mend a cut that raises nothing")
    parser.add_argument(
        "--eager", action="store_true", help="switch torch.compile off, to see the lines inside"
    )
    parser.add_argument("--report", type=Path, metavar="FILE", help="write the result as JSON")
    parser.add_argument("-m", dest="module", action="store_true", help="run a module, as python -m")
    return parser


def _names_an_entry(argv: list[str]) -> bool:
    """`fix` was an id before it was a command. With no program named, it still is."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--catalog", type=Path)
    arguments.add_running(parser)
    arguments.add_json(parser)
    try:
        args, others = parser.parse_known_args(argv)
    except argparse.ArgumentError:
        return False
    return bool(args.catalog) and not others and "fix" in loading.entry_ids(args.catalog)


def _program(args: argparse.Namespace, theirs: list[str]) -> Program:
    name = theirs[0]
    if not hasattr(os, "fork"):
        raise InputError("`fix` needs Linux or macOS. `run` names the line at fault here too")
    if messages.rank() is not None:
        raise InputError("`fix` runs the program several times, so start it without a launcher")
    if args.module and not _is_module(name):
        raise InputError(f"no module is called `{name}`")
    if not (args.module or os.path.isfile(name) or os.path.isdir(name)):
        raise InputError(f"{name}: cannot open the program (`fix` needs a file that it can edit)")
    if args.catalog:
        loading.load(args.catalog, with_scripts=False)  # refuse it now, not after the training
    catalog = args.catalog and str(args.catalog.absolute())
    return Program(name, tuple(theirs[1:]), args.module, args.audit, args.eager, catalog)


def _is_module(name: str) -> bool:
    """Without importing it, which would run the user's code unguarded."""
    top = name.partition(".")[0]
    return bool(top and (PathFinder.find_spec(top, [os.getcwd(), *sys.path]) or find_spec(top)))


def _search(program: Program) -> Result:
    from repro.fixing.trial.runner import Runner  # it names signals that Windows lacks

    native = "" if landlock.is_available() else ", nor are files that native code writes"
    messages.say(
        f"running {program.name} until it fails, then again for each edit: at most {MOST_RUNS} "
        "runs.\n       What they write to files is thrown away. "
        f"The network is not guarded{native}."
    )
    with Runner(preloading.statements(program)) as runner:
        return search.fix(Trials(runner, program, messages.say))


def _apply(result: Result) -> bool:
    if result.verdict is not Verdict.PROVED:
        line("\nNothing was written: `--apply` writes only a proved edit.")
        return False
    patch = result.shown[0].patch
    patch.write()
    line(f"\nWritten to {', '.join(map(os.path.relpath, patch.changed))}.")
    return True

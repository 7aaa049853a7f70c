"""Prints `python -m repro <id>`: for each cause the script, the error, the fix and the traps."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from repro.catalog import history, scripts
from repro.catalog.entry import Cause, Entry, Trap, offer
from repro.catalog.results import Figures, Result
from repro.terminal import code
from repro.terminal.entries import print_proof, print_record, print_sign
from repro.terminal.lines import line, prose
from repro.terminal.reports import tally
from repro.verification.report import Report, ScriptReport

_PROOF = {
    "gradients": "its gradients match the check's reference, and the check rejects altered ones",
    "values": "its values match the check's reference, and the check rejects altered ones",
    "structure": "the check accepts it, and rejects the broken program",
}
_TRAP_DOES = {
    "same-error": "the same message",
    "other-error": "another error",
    "wrong-values": "no error, but the check rejects the result",
    "growth": "no error, but it grows to at least twice the fix's figure",
}


def print_run(folder: Path, entry: Entry, report: Report, recorded: Sequence[Result]) -> None:
    line(f"{folder.name}: {entry.title}", "bold")
    prose(entry.summary)
    for number, cause in enumerate(entry.causes, 1):
        repro, fix, *rest = [row for row in report.scripts if row.cause == cause.id]
        others, traps = rest[: len(cause.alternatives)], rest[len(cause.alternatives) :]
        line()
        count = f"Cause {number} of {len(entry.causes)}: " if entry.causes[1:] else ""
        line(f"== {count}{cause.title} ({cause.id})", "bold cyan")
        print_sign(cause, indent=2)
        prose(cause.explanation, indent=2)
        line()
        broken = scripts.read(folder, cause.repro)
        code.print_script(broken)
        line()
        _print_repro(repro, entry, report.torch)
        if repro.outcome != "reproduced":
            print_record(cause, recorded)
        line()
        prose(f"Fix: {cause.remedy}", "bold", indent=2)
        code.print_changes(broken, scripts.read(folder, cause.fix))
        _print_fix(fix, cause)
        for other, row in zip(cause.alternatives, others, strict=True):
            line()
            prose(offer(other), "bold", indent=2)
            code.print_changes(broken, scripts.read(folder, other.script))
            _print_fix(row, cause)
            if row.outcome is None:
                print_proof(history.of_script(recorded, cause, other.script), indent=4)
        for trap, row in zip(cause.traps, traps, strict=True):
            line()
            prose(f"Trap ({Path(trap.script).name}): {trap.harm}", "yellow", indent=2)
            code.print_changes(broken, scripts.read(folder, trap.script), context=0)
            _print_trap(row, trap)
    line()
    line(f"torch {report.torch} on {report.place}: {tally(report)}", "bold")


def _print_repro(row: ScriptReport, entry: Entry, release: str) -> None:
    if row.outcome is None and row.status != "failed":
        line(f"Not run: {row.reason}.", "yellow", indent=2)
        return
    if row.outcome == "no-error":
        does = {"error": "raise this error", "warning": "give this warning", "silent": "go wrong"}
        line(f"Your torch {release} does not {does[entry.kind]} here.", "bold yellow", indent=2)
    elif row.message:
        what = "Reproduced" if row.outcome == "reproduced" else "Another error"
        line(f"{what} on torch {release}{f', at line {row.line}' if row.line else ''}:", "bold", 2)
        line(f"{row.type}: {row.message}", "red", indent=4)
    elif row.outcome == "reproduced":
        line(
            f"Reproduced on torch {release}: nothing is raised, and the check rejects it.", "red", 2
        )
        _print_figures(row.figures)
    if row.status != "passed":
        _print_reason(row)


def _print_fix(row: ScriptReport, cause: Cause) -> None:
    if row.check == "proved" and row.status != "failed":
        prose(f"Check passed: the fix runs; {_PROOF[cause.proves]}.", "green", indent=2)
    else:
        _print_reason(row)
    _print_figures(row.figures)


def _print_trap(row: ScriptReport, trap: Trap) -> None:
    if row.status == "passed":
        line(f"Tried: {_TRAP_DOES[trap.fails]}.", "red", indent=2)
    else:
        _print_reason(row)
    if row.message and (trap.fails != "same-error" or row.status != "passed"):
        line(f"{row.type}: {row.message}", "red", indent=4)
    _print_figures(row.figures)


def _print_reason(row: ScriptReport) -> None:
    if row.status == "failed":
        prose(f"FAILED: {row.reason}", "bold red", indent=2)
    else:
        prose(f"{'Skipped' if row.outcome else 'Not run'}: {row.reason}.", "dim", indent=2)


def _print_figures(figures: Figures) -> None:
    for name, figure in figures.items():
        line(f"{name}: {figure}", "dim", indent=4)

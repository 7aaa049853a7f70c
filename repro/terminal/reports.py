"""Prints the outcome of `verify`."""

from __future__ import annotations

from collections import Counter

from repro.terminal.lines import line
from repro.verification.report import Mutants, Report


def print_report(report: Report) -> None:
    for row in report.scripts:
        if row.status == "failed":
            line(f"FAILED {row.path}", "bold red")
            line(row.reason or "", indent=4)
            if row.message and row.message not in (row.reason or ""):
                line(f"{row.type}: {row.message}", "dim", indent=4)
    skipped = Counter(row.reason for row in report.scripts if row.status == "skipped")
    for reason, count in skipped.most_common():
        line(f"skipped {count}: {reason}", "dim")
    if report.mutants:
        _print_mutants(report.mutants)
    line(
        f"torch {report.torch} on {report.place}: {tally(report)}", "green" if report.ok else "red"
    )


def print_time_is_up(report: Report) -> None:
    if report.causes_left:
        line(f"Time is up, with {report.causes_left} causes left. Run it again to go on.")


def _print_mutants(mutants: Mutants) -> None:
    for survivor in mutants.accepted:
        line(f"ACCEPTED {survivor.path}:{survivor.line}", "bold red")
        line(str(survivor), indent=4)
    line(
        f"mutants: {mutants.tried} tried, {mutants.changed_a_gradient} changed a gradient, "
        f"{len(mutants.accepted)} of those accepted",
        "red" if mutants.accepted else "green",
    )


def tally(report: Report) -> str:
    counts = Counter(row.status for row in report.scripts)
    return f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped"

"""Prints the list of entries, and one entry with its recorded results."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from repro.catalog import areas, history
from repro.catalog.entry import Cause, Device, Entry, command, gpus_needed, offer
from repro.catalog.results import Result
from repro.terminal.lines import line, prose

# By the check's verdict on the repro's newest run.
_UPGRADE: dict[str | None, str] = {
    "accepted": ", so an upgrade is the fix",
    "rejected": ", but the result is wrong, so an upgrade only hides it",
}


def print_list(entries: Mapping[str, Entry]) -> None:
    width = max(map(len, entries), default=0)
    for area, ids in areas.by_area(entries).items():
        line(area, "bold")
        for entry_id in ids:
            entry = entries[entry_id]
            kind = "" if entry.kind == "error" else f" ({entry.kind})"
            line(f"{entry_id:{width}}  {entry.title}{kind}", indent=2)


def print_entry(entry_id: str, entry: Entry, recorded: Sequence[Result]) -> None:
    line(f"{entry_id}: {entry.title}", "bold")
    line()
    prose(entry.summary)
    line()
    line("Symptoms" if entry.symptoms else "Messages", "bold")
    for symptom in entry.symptoms:
        line(symptom, indent=2)
    for message in entry.messages:
        releases = dict.fromkeys(row.torch for row in history.captured(recorded, message))
        line(message, "red", indent=2)
        line(f"on {', '.join(releases)}" if releases else "reported, not reproduced", "dim", 4)
    for cause in entry.causes:
        line()
        _print_cause(entry_id, cause, recorded)
    for heading, items in (("See also", entry.see_also), ("Sources", entry.sources)):
        if items:
            line()
            line(heading, "bold")
            line("\n".join(items), indent=2)


def print_record(cause: Cause, recorded: Sequence[Result], indent: int = 2) -> None:
    """Where the cause's repro was run, and what it did there."""
    runs = history.of_script(recorded, cause, cause.repro)
    fixes = history.of_script(recorded, cause, cause.fix)
    if not runs:
        print_never_run(cause, indent)
        return
    for device in get_args(Device):
        here = [row for row in runs if row.device == device]
        if not here and device in cause.devices:
            line(f"{device}: {history.NOT_RUN}", "dim", indent)
        for span in history.spans(here):
            releases = ", ".join(map(history.release_of, span))
            prose(f"{device}: {history.OUTCOME_WORDS[span[0].outcome]} on {releases}", "", indent)
        if proved := _passed_on(row for row in fixes if row.device == device):
            prose(f"{device}: fix proved on {proved}", "green", indent)
        if gone := history.gone_since(here):
            verdict = _UPGRADE.get(here[-1].check, "")
            line(f"{device}: the message is gone from {gone} on{verdict}", "yellow", indent)


def print_proof(runs: Sequence[Result], indent: int) -> None:
    """Where an alternative passed."""
    proved = _passed_on(runs)
    prose(f"proved on {proved}" if proved else history.NOT_RUN, "dim", indent)


def _passed_on(runs: Iterable[Result]) -> str:
    return ", ".join(dict.fromkeys(history.release_of(r) for r in runs if r.status == "passed"))


def print_sign(cause: Cause, indent: int) -> None:
    if cause.sign:
        prose(f"Sign: {cause.sign}", indent=indent)


def print_never_run(cause: Cause, indent: int) -> None:
    on_gpu = cause.needs.gpus or cause.needs.hardware
    needs = f": it needs {gpus_needed(cause.needs)}" if on_gpu else ""
    line(f"This cause has never been run{needs}.", "yellow", indent)


def _print_cause(entry_id: str, cause: Cause, recorded: Sequence[Result]) -> None:
    line(f"{cause.id}: {cause.title}", "bold")
    print_sign(cause, indent=2)
    prose(f"Fix: {cause.remedy}", "green", indent=2)
    for other in cause.alternatives:
        prose(offer(other), "green", indent=2)
        print_proof(history.of_script(recorded, cause, other.script), indent=4)
    prose(cause.explanation, indent=2)
    for trap in cause.traps:
        prose(f"Trap, {trap.script.rpartition('/')[2]}: {trap.harm}", "yellow", indent=2)
    print_record(cause, recorded)
    line(command(entry_id, cause), "cyan", indent=2)

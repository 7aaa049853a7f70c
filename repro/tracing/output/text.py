"""Prints a finding: a short story in the user's own lines, then what the catalog says to do."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from repro.terminal.console import open_console, safe
from repro.tracing.finding import Finding, Place, Step

if TYPE_CHECKING:
    from repro.catalog.entry import Cause, Entry

Line = list[tuple[str, str]]  # pieces of text, each with its style
WIDTH = 100


def show(finding: Finding, entry: Entry | None, speaker: str) -> None:
    from rich.text import Text

    console = open_console(stderr=True)
    if console.is_jupyter:  # a notebook would get HTML in place of the cell's error stream
        print(as_text(finding, entry, speaker), file=sys.stderr)
        return
    pieces = [piece for line in _lines(finding, entry, speaker) for piece in (*line, ("\n", ""))]
    # In one write, so that the stories of two ranks do not interleave.
    console.print(Text.assemble(*((safe(t), s) for t, s in pieces)), end="")


def as_text(finding: Finding, entry: Entry | None, speaker: str) -> str:
    lines = _lines(finding, entry, speaker)
    return safe("\n".join("".join(text for text, _ in line) for line in lines))


def _lines(finding: Finding, entry: Entry | None, speaker: str) -> list[Line]:
    lines: list[Line] = [[], [(f"{speaker}: {_headline(finding)}", "bold")], []]
    for step in finding.steps:
        lines += _step(step, at_fault=step is finding.fault)
    lines += [[]] if finding.steps else []
    lines += _field("Seen", finding.seen)
    lines += _field("Inferred", finding.inferred)
    lines += _field("Not seen", finding.unseen)
    lines += _field("Entry", f"{finding.id}: {entry.title}" if entry else finding.id)
    cause = next((c for c in entry.causes if c.id == finding.cause), None) if entry else None
    if cause:
        lines += _advice(cause, finding.cause_is_traced)
    return lines + _field("More", f"python -m repro show {finding.id}")


def _headline(finding: Finding) -> str:
    if finding.fault is None:
        return "a known error, but the line at fault was not found"
    where = _where(finding.fault.place)
    return f"a note on {where}" if finding.is_note else f"the line at fault is {where}"


def _step(step: Step, *, at_fault: bool) -> list[Line]:
    context = [f"in {step.place.function}"] if step.place.function != "<module>" else []
    context += [f"module {step.module}"] if step.module else []
    context += [f"called from {_where(step.called_from)}"] if step.called_from else []
    heading = [(f"  {step.label}", "bold red" if at_fault else "bold")]
    heading += [(f": {', '.join([_where(step.place), *context])}", "")]
    lines = [heading + ([("  <- at fault", "bold red")] if at_fault else [])]
    lines += [[(f"      {step.place.source}", "cyan")]] if step.place.source else []
    if inside := step.inside:
        lines += [[(f"    which led to {_where(inside)}, in {inside.function}", "dim")]]
        lines += [[(f"      {inside.source}", "dim")]] if inside.source else []
    return lines


def _advice(cause: Cause, is_traced: bool) -> list[Line]:
    hedge = " (the closest fit)" if is_traced else " (the likeliest, going by the message alone)"
    lines = _field("Cause", cause.title + hedge) + _field("Fix", cause.remedy)
    for trap in cause.traps:
        name = os.path.basename(trap.script).removeprefix("trap_").removesuffix(".py")
        words = name.replace("_", " ")
        lines += _field("Avoid", f'The "{words}" fix. {trap.harm}')
    return lines


def _field(name: str, text: str) -> list[Line]:
    import textwrap

    rows = textwrap.wrap(text, WIDTH - 12, break_long_words=False, break_on_hyphens=False)
    names = [name] + [""] * len(rows)
    return [[(f"  {left:<10}", "bold"), (row, "")] for left, row in zip(names, rows, strict=False)]


def _where(place: Place) -> str:
    return f"{place.shown_as or _short(place.file)}:{place.line}"


def _short(file: str) -> str:
    installed = file.rpartition("-packages" + os.sep)[2]
    try:
        return installed.removeprefix(os.getcwd().rstrip(os.sep) + os.sep)
    except OSError:  # the program deleted its working directory
        return installed

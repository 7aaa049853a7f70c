"""A finding for people: what happened, in the user's own lines, and what to change."""

from __future__ import annotations

import os
import sys
import textwrap

from repro.terminal.console import open_console, safe
from repro.tracing.finding import Finding, Location, Place
from repro.tracing.output import messages

Line = list[tuple[str, str]]  # pieces of text, each with its style
WIDTH, MARGIN = 100, 12
_UNBROKEN = "\N{NO-BREAK SPACE}"


def show(finding: Finding) -> None:
    from rich.text import Text

    console = open_console(stderr=True)
    if console.is_jupyter:  # a notebook would get HTML in place of the cell's error stream
        print(as_text(finding), file=sys.stderr)
        return
    pieces = [piece for line in _lines(finding) for piece in (*line, ("\n", ""))]
    # In one write, so that the findings of two ranks do not interleave.
    console.print(Text.assemble(*((safe(t), s) for t, s in pieces)), end="")


def as_text(finding: Finding) -> str:
    return safe("\n".join("".join(text for text, _ in line) for line in _lines(finding)))


def _lines(finding: Finding) -> list[Line]:
    lines: list[Line] = [[], [(f"{messages.speaker()}: {_headline(finding)}", "bold")], []]
    for place in finding.places:
        lines += _place(place, at_fault=place == finding.at_fault)
    lines += [[]] if finding.places else []
    lines += _field("Caught", _caught(finding))
    lines += _field("Seen", finding.seen)
    lines += _field("Inferred", finding.inferred)
    lines += _field("Not seen", finding.unseen)
    lines += _advice(finding)
    if finding.id:
        lines += _field("Entry", f"{finding.id}: {finding.title}".removesuffix(": "))
        lines += _field("More", messages.show_command(finding.id))
    return lines


def _headline(finding: Finding) -> str:
    when = "" if finding.step is None else f", from step {finding.step}"
    if finding.at_fault is None:
        kind = "a note" if finding.is_note else "a known error" if finding.id else "an error"
        return f"{kind}{when}, but the line at fault was not found"
    where = _where(finding.at_fault.location)
    if finding.id is None:
        return f"backward failed in the operation from {where}"
    return f"a note on {where}{when}" if finding.is_note else f"the line at fault is {where}"


def _caught(finding: Finding) -> str:
    times = "once" if finding.caught == 1 else f"{finding.caught} times"
    return f"The program caught this error {times}, and went on." if finding.caught else ""


def _place(place: Place, *, at_fault: bool) -> list[Line]:
    here = place.location
    context = [f"in {here.function}"] if here.function != "<module>" else []
    context += [f"module {place.module}"] if place.module else []
    context += [f"called from {_where(place.called_from)}"] if place.called_from else []
    heading = [(f"  {place.label}", "bold red" if at_fault else "bold")]
    heading += [(f": {', '.join([_where(here), *context])}", "")]
    lines = [heading + ([("  <- at fault", "bold red")] if at_fault else [])]
    lines += [[(f"      {here.source}", "cyan")]] if here.source else []
    if inside := place.inside:
        lines += [[(f"    which led to {_where(inside)}, in {inside.function}", "dim")]]
        lines += [[(f"      {inside.source}", "dim")]] if inside.source else []
    return lines


def _advice(finding: Finding) -> list[Line]:
    advice = finding.advice
    if not any(choice.question for choice in advice.choices):
        return _field("Advice", " ".join(str(advice).split("\n")))
    rows = _wrapped(advice.summary)
    for number, choice in enumerate(advice.choices, 1):
        rows += _wrapped(str(choice), f"{number}. ")
    return _labelled("Advice", rows)


def _field(name: str, text: str) -> list[Line]:
    return _labelled(name, _wrapped(text))


def _labelled(name: str, rows: list[str]) -> list[Line]:
    labels = [name] + [""] * len(rows)
    return [
        [(f"  {label}".ljust(MARGIN), "bold"), (row, "")]
        for label, row in zip(labels, rows, strict=False)
    ]


def _wrapped(text: str, bullet: str = "") -> list[str]:
    """Code in backticks stays on one line, so that it can be copied."""
    parts = text.split("`")
    parts[1::2] = [code.replace(" ", _UNBROKEN) for code in parts[1::2]]
    rows = textwrap.wrap(
        "`".join(parts),
        WIDTH - MARGIN,
        initial_indent=bullet,
        subsequent_indent=" " * len(bullet),
        break_long_words=False,
        break_on_hyphens=False,
    )
    return [row.replace(_UNBROKEN, " ") for row in rows]


def _where(location: Location) -> str:
    return f"{location.shown_as or _short(location.file)}:{location.line}"


def _short(file: str) -> str:
    installed = file.rpartition("-packages" + os.sep)[2]
    try:
        return installed.removeprefix(os.getcwd().rstrip(os.sep) + os.sep)
    except OSError:  # the program deleted its working directory
        return installed

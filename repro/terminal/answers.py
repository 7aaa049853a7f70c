"""Prints what `explain` found."""

from __future__ import annotations

from collections.abc import Mapping

from repro.catalog import results
from repro.catalog.entry import CAUTION, Entry, command, offer
from repro.catalog.loading import Catalog
from repro.matching.answer import Answer, Match
from repro.terminal.entries import print_never_run, print_sign
from repro.terminal.lines import line, prose

_MAX_QUOTED = 240


def print_answer(answer: Answer, catalog: Catalog) -> None:
    entries = catalog.entries
    if answer.matches and answer.unknown_error:
        line("unknown: the program ended with an error that is not in the catalog.", "bold")
        line(answer.unknown_error, "red", indent=3)
        _print_guesses(answer, entries)
        line()
        prose("What follows came before it, and may have nothing to do with it.")
    for number, match in enumerate(answer.matches):
        if number or answer.unknown_error:
            line()
        ever_run = {row.script for row in results.read(catalog.root / match.id)}
        _print_match(match, entries[match.id], ever_run)
    if not answer.matches:
        _print_unknown(answer, entries)
    elif not answer.unknown_error and all(entries[m.id].kind == "warning" for m in answer.matches):
        line()
        prose(
            "Only warnings matched. If the program also crashed, that error is not in the catalog."
        )


def _print_match(match: Match, entry: Entry, ever_run: set[str]) -> None:
    line(f"{match.id}: {entry.title}" + (" (a warning)" if entry.kind == "warning" else ""), "bold")
    quoted = match.matched[:_MAX_QUOTED] + ("..." if match.matched[_MAX_QUOTED:] else "")
    line(f'Matched ({match.confidence}): "{quoted}"', "dim")
    if match.ambiguous_with:
        more = "" if entry.kind == "silent" else " Give the whole message, with its frames."
        prose(f"Ambiguous: this also fits {', '.join(match.ambiguous_with)}.{more}", "yellow")
    line()
    prose(entry.summary)
    if len(match.causes) > 1:
        line()
        prose(
            "Causes, likeliest first:"
            if match.clues
            else "Causes, most common first. The text alone is ambiguous; its frames may tell more."
        )
    if any(cause.sign for cause in entry.causes):
        line()
        prose(CAUTION)
    causes = {cause.id: cause for cause in entry.causes}
    for number, cause_id in enumerate(match.causes, 1):
        line()
        line(f"{number}. {causes[cause_id].title}", "bold")
        for clue in match.clues.get(cause_id, []):
            line(f"Clue: {clue}", "yellow", indent=3)
        print_sign(causes[cause_id], indent=3)
        prose(f"Fix: {causes[cause_id].remedy}", indent=3)
        for other in causes[cause_id].alternatives:
            prose(offer(other) + ("" if other.script in ever_run else " (not run)"), indent=3)
        if causes[cause_id].repro not in ever_run:
            print_never_run(causes[cause_id], indent=3)
        line(command(match.id, causes[cause_id]), "cyan", indent=3)


def _print_guesses(answer: Answer, entries: Mapping[str, Entry]) -> None:
    if answer.suggestions:
        line()
        line("Guesses: the closest entries by their words alone. `show <id>` prints one.")
    for guess in answer.suggestions:
        line(f"{guess.id}: {entries[guess.id].title}", indent=3)


def _print_unknown(answer: Answer, entries: Mapping[str, Entry]) -> None:
    if answer.other_framework:
        line(
            f"unknown: this looks like {answer.other_framework}, and the catalog is for PyTorch.",
            "bold",
        )
        return
    line("unknown: no entry of the catalog has this message.", "bold")
    for entry_id in answer.needs_context:
        prose(
            f"The text of {entry_id} is there, but it is ambiguous without its frames: code that "
            "has nothing to do with autograd gives it too."
            + (" These frames do not point to it." if answer.was_raised else " Give the traceback.")
        )
    _print_guesses(answer, entries)
    line()
    if not answer.was_raised:
        prose("If nothing was raised, let the audit watch your training:")
        line("python -m repro run --audit train.py", "cyan", indent=3)
    prose("If it is an autograd error, add it from a script that raises it (see CONTRIBUTING.md):")
    line("python -m repro new <id> --from broken.py", "cyan", indent=3)

"""A result for people, and for programs."""

from __future__ import annotations

import os
import sys

from repro.fixing.patch import Patch
from repro.fixing.result import Result, Tried, Verdict
from repro.terminal.lines import line, prose
from repro.tracing.finding import Choice
from repro.tracing.output import text

_STYLES = {Verdict.PROVED: "bold green", Verdict.RUNS: "bold yellow", Verdict.NONE: "bold red"}
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}


def show(result: Result) -> None:
    """Words are indented or begin with a letter, so `git apply` passes over them."""
    if result.verdict is not Verdict.PROVED:
        for finding in result.findings:
            text.show(finding)
    print(file=sys.stderr, flush=True)
    headline = result.reason or result.shown[0].choice.change
    prose(f"{result.verdict.value}: {headline}", _STYLES[result.verdict])
    for number, tried in enumerate(result.shown, 1):
        line()
        if result.verdict is Verdict.RUNS:
            prose(f"Choice {number}. {tried.choice}", "bold")
        _show(tried)
    if result.verdict is not Verdict.PROVED and result.refused:
        line("\nRefused:")
        for choice, why in result.refused:
            prose(f"- {choice.change.removesuffix('.')}: {why}", indent=2)
    if result.verdict is Verdict.PROVED and len(result.findings) > 1:
        line("\nThe run had other findings too: see them with `run`, or call `fix` again.")


def as_report(result: Result, is_applied: bool) -> dict[str, object]:
    return {
        "verdict": result.verdict.value,
        "fix": {
            "reason": result.reason,
            "choices": [_row(one) for one in result.shown],
            "refused": [{**_words(choice), "reason": why} for choice, why in result.refused],
            "applied": is_applied,
            "runs": result.runs,
        },
    }


def _show(tried: Tried) -> None:
    for fact in tried.evidence:
        prose(f"- {fact}", indent=2)
    if tried.patch.folder() != os.getcwd():
        line(f"- The diff's paths start at {tried.patch.folder()}", indent=2)
    line()
    _print_diff(tried.patch)


def _print_diff(patch: Patch) -> None:
    """A pipe gets the file's own bytes, which `git apply` needs. A terminal gets text."""
    if sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        for row in patch.diff().decode(errors="replace").removesuffix("\n").split("\n"):
            line(row, _DIFF_STYLES.get(row[:1], ""))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(patch.diff())
        sys.stdout.flush()


def _words(choice: Choice) -> dict[str, object]:
    return {"question": choice.question, "change": choice.change, "effect": choice.effect}


def _row(tried: Tried) -> dict[str, object]:
    return {
        **_words(tried.choice),
        "evidence": tried.evidence,
        "diff": tried.patch.diff().decode(errors="surrogateescape"),
        "folder": tried.patch.folder(),
        "files": tried.patch.changed,
    }

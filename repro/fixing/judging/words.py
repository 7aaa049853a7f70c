"""Numbers and names for a sentence."""

from __future__ import annotations

from collections.abc import Iterable

from repro.catalog.plurals import counted
from repro.fixing.outcome import Outcome
from repro.tracing.stack import places


def parameters(keys: Iterable[str], *runs: Outcome) -> str:
    keys = list(keys)
    known = ((run.parameters[key].name for run in runs if key in run.parameters) for key in keys)
    found = [name for names in known if (name := next(filter(None, names), ""))]
    shown = places.listed([f"`{name}`" for name in found], most=3)
    return counted(len(keys), "parameter") + f" ({shown})" * bool(shown)


def unchanged(losses: int) -> str:
    which = "The first loss is" if losses == 1 else f"The first {losses} losses are"
    return f"{which} the same as in your program, bit for bit."

"""What the tracer says about itself."""

from __future__ import annotations

import os
import sys
from contextlib import suppress


def say(text: str) -> None:
    from repro.terminal.console import safe

    with suppress(OSError, ValueError):
        print(f"{speaker()}: {safe(text)}", file=sys.stderr)


def rank() -> int | None:
    """This process's rank, if a launcher such as torchrun started it."""
    given = os.environ.get("RANK", "")
    return int(given) if given.isdecimal() and "LOCAL_RANK" in os.environ else None


def speaker() -> str:
    return "repro" if rank() is None else f"repro, rank {rank()}"


def show_command(entry: str) -> str:
    """Beside a `repro.py` of the user's, `python -m repro` would run that."""
    return f"{'autograd-errors' if os.path.exists('repro.py') else 'python -m repro'} show {entry}"

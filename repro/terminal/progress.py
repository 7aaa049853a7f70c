"""Shows on standard error how far a run has come."""

from __future__ import annotations

import sys

_BAR = 30


def show(done: int, total: int) -> None:
    """A bar on a terminal; in a log, a line for each quarter of a long run."""
    if sys.stderr.isatty():
        bar = ("#" * (_BAR * done // max(total, 1))).ljust(_BAR, ".")
        text = f"[{bar}] {done}/{total} scripts"
        # No escape codes, so that it also shows under NO_COLOR and in a plain console.
        print(text if done < total else " " * len(text), end="\r", file=sys.stderr, flush=True)
    elif done and (done == total or (total > 40 and done % -(-total // 4) == 0)):
        print(f"{done}/{total} scripts run", file=sys.stderr, flush=True)

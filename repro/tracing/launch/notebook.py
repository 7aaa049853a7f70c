"""`%load_ext repro`."""

from __future__ import annotations

import sys
from typing import Any

from repro.tracing.session import Session


def load_ipython_extension(shell: Any) -> None:
    """Traces every cell from now on, and prints the line at fault below an autograd error."""
    if Session.current:
        return
    traced = Session()
    traced.start()
    show_traceback = shell.showtraceback

    def showtraceback(exc_tuple: Any = None, *args: Any, **kwargs: Any) -> None:
        error = (exc_tuple or sys.exc_info())[1]
        if not isinstance(error, Exception):
            return show_traceback(exc_tuple, *args, **kwargs)  # type: ignore[no-any-return]
        finding = traced.diagnose(error)
        show_traceback((type(error), error, error.__traceback__), *args, **kwargs)
        traced.tell([finding] if finding else [], again=True)

    def after_cell(_: object) -> None:
        traced.tell(traced.caught(), again=True)

    shell.showtraceback = showtraceback
    shell.events.register("post_run_cell", after_cell)

"""Traces the ranks that `torch.multiprocessing.spawn` starts, and hands their findings back."""

from __future__ import annotations

import os
import pickle
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from repro.tracing.session import Session
from repro.tracing.stack import tracebacks

if TYPE_CHECKING:
    from repro.tracing.finding import Finding

Function = Callable[..., object]
_SPAWN = "torch.multiprocessing.spawn"
_SUFFIX = ".finding"


def follow(parent: Session) -> None:
    spawn = sys.modules.get(_SPAWN)
    if spawn and hasattr(spawn, "_wrap"):
        spawn._wrap = _Rank(spawn._wrap, parent.catalog, parent.eager)  # type: ignore[attr-defined]
        parent.from_child = _in_chain


def _in_chain(error: BaseException) -> Finding | None:
    return next(filter(None, map(_left_behind, tracebacks.chain(error))), None)


def _left_behind(error: BaseException) -> Finding | None:
    """What the failed rank found. It left it beside the file in which torch passes the error."""
    frames = [entry.tb_frame for entry in tracebacks.entries(error)]
    if type(error).__name__ != "ProcessRaisedException" or not frames:
        return None
    files = [Path(name + _SUFFIX) for name in frames[-1].f_locals["self"].error_files]
    failed = files[error.error_index]  # type: ignore[attr-defined]
    try:
        # The name could be guessed, and a pickle runs code, so it must be this user's own file.
        mine = failed.exists() and failed.lstat().st_uid == getattr(os, "getuid", int)()
        return pickle.loads(failed.read_bytes()) if mine else None
    finally:
        for file in files:
            file.unlink(missing_ok=True)


class _Rank:
    """Stands in for the function with which torch starts each rank."""

    def __init__(self, wrap: Function | None, catalog: Path | None, eager: bool) -> None:
        self._wrap = wrap
        self._catalog = catalog
        self._eager = eager

    def __reduce__(self) -> tuple[object, ...]:
        # A spawned child has torch's own function under that name.
        return _Rank, (None, self._catalog, self._eager)

    def __call__(self, fn: Function, index: int, args: object, error_file: str) -> None:
        import torch.multiprocessing  # noqa: F401

        wrap = self._wrap or sys.modules[_SPAWN]._wrap
        wrap(partial(self._traced, fn, error_file), index, args, error_file)

    def _traced(self, fn: Function, error_file: str, *args: object) -> None:
        traced = Session(eager=self._eager, catalog=self._catalog)
        traced.start()
        try:
            fn(*args)
        except Exception as error:
            if finding := traced.diagnose(error):
                with open(error_file + _SUFFIX, "xb") as file:
                    pickle.dump(finding, file)
            raise
        finally:
            traced.tell(traced.caught())
            traced.stop()

"""Traces the ranks that `torch.multiprocessing.spawn` starts, and hands their findings back."""

from __future__ import annotations

import os
import pickle
import secrets
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from repro.tracing.audit.options import Options
from repro.tracing.output import report
from repro.tracing.session import Session
from repro.tracing.stack import tracebacks

if TYPE_CHECKING:
    from repro.tracing.finding import Finding

Function = Callable[..., object]
_SPAWN = "torch.multiprocessing.spawn"
_SUFFIX = ".finding"


class _Audit(NamedTuple):
    """How the ranks are audited."""

    options: Options
    folder: Path  # in which they leave their notes; the first to need it makes it
    report: Path | None


def follow(parent: Session, report_path: Path | None = None) -> None:
    spawn = sys.modules.get(_SPAWN)
    if spawn and hasattr(spawn, "_wrap"):
        folder = Path(tempfile.gettempdir(), f"repro-{secrets.token_hex(16)}")
        audit = _Audit(parent.options, folder, report_path) if parent.audit else None
        spawn._wrap = _Rank(spawn._wrap, parent.catalog, parent.eager, audit)  # type: ignore[attr-defined]
        parent.from_child = _in_chain
        parent.from_ranks = partial(_notes_left_in, folder)


def _notes_left_in(folder: Path) -> list[Finding] | None:
    """None if no rank was audited."""
    if not folder.is_dir():
        return None
    try:
        return [note for file in sorted(folder.glob("*.notes")) for note in _load(file) or ()]
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _leave_notes(traced: Session, audit: _Audit, index: int) -> None:
    notes = [one for one in traced.findings if one.is_note] + traced.likely
    audit.folder.mkdir(mode=0o700, exist_ok=True)
    unfinished = audit.folder / str(os.getpid())
    unfinished.write_bytes(pickle.dumps(notes))
    unfinished.replace(unfinished.with_suffix(".notes"))
    if audit.report:  # the parent may be killed before it has gathered them
        path = report.of_rank(audit.report, index)
        if notes or path.exists():
            report.write(path, notes)


def _load(file: Path) -> Any:
    """The name could be guessed, and a pickle runs code, so it must be this user's own file."""
    mine = file.exists() and file.lstat().st_uid == getattr(os, "getuid", int)()
    return pickle.loads(file.read_bytes()) if mine else None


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
        return _load(failed)  # type: ignore[no-any-return]
    finally:
        for file in files:
            file.unlink(missing_ok=True)


class _Rank:
    """Stands in for the function with which torch starts each rank."""

    def __init__(
        self, wrap: Function | None, catalog: Path | None, eager: bool, audit: _Audit | None
    ) -> None:
        self._wrap = wrap
        self._catalog = catalog
        self._eager = eager
        self._audit = audit

    def __reduce__(self) -> tuple[object, ...]:
        # A spawned child has torch's own function under that name.
        return _Rank, (None, self._catalog, self._eager, self._audit)

    def __call__(self, fn: Function, index: int, args: object, error_file: str) -> None:
        import torch.multiprocessing  # noqa: F401

        wrap = self._wrap or sys.modules[_SPAWN]._wrap
        wrap(partial(self._traced, fn, error_file), index, args, error_file)

    def _traced(self, fn: Function, error_file: str, index: int, *args: object) -> None:
        audit = self._audit
        options = audit.options if audit else None
        traced = Session(
            audit=bool(audit), eager=self._eager, catalog=self._catalog, options=options
        )
        if audit:
            traced.on_notes = partial(_leave_notes, traced, audit, index)
            traced.on_notes()
        traced.start()
        try:
            fn(index, *args)
        except Exception as error:
            if finding := traced.diagnose(error):
                with open(error_file + _SUFFIX, "xb") as file:
                    pickle.dump(finding, file)
            traced.end_audit(failed=True)
            raise
        finally:
            traced.tell(traced.caught())
            traced.end_audit()
            traced.stop()

"""Sees a program through: its traceback first, then the finding, and then the last notes."""

from __future__ import annotations

import atexit
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from repro.tracing.launch import ranks, shadowing
from repro.tracing.output import messages, report
from repro.tracing.recording import import_hook
from repro.tracing.session import Session
from repro.tracing.stack import sites, tracebacks

if TYPE_CHECKING:
    from repro.tracing.finding import Finding

NOTED = 3  # the exit status with `--fail-on-note`; Python's own are 1 and 2


class Supervisor:
    def __init__(self, traced: Session, report_path: Path | None, *, strict: bool = False) -> None:
        self._session, self._is_strict = traced, strict
        self._report = report_path
        self._pid = os.getpid()
        self._thread_hook = threading.excepthook
        self._reported: list[object] | None = None
        self._is_finished = False

    def run(self, program: Callable[[], None]) -> int:
        # Registered first, so it runs after the program's threads and its own exit handlers.
        atexit.register(self.finish)
        threading.excepthook = self._thread_failed
        sites.launched_from(sys._getframe())
        self._session.undisturbed = self._termination_deferred
        self._session.on_notes = lambda: self._tell([])
        self._session.start()
        if not shadowing.give_up_name():
            import_hook.when_imported("torch", lambda: ranks.follow(self._session, self._report))
        try:
            program()
        except SystemExit as leaving:
            # Some launchers catch the error, print it and exit.
            if leaving.code and leaving.__context__:
                self._explain(leaving.__context__, lambda: None)
            if leaving.code:
                self._end_audit(failed=True)
            elif self._status():
                return NOTED
            raise
        except BaseException as error:
            self._explain(error, lambda: _print_uncaught(error))  # noqa: F821
            if isinstance(error, KeyboardInterrupt):
                # Now, not at exit: the first `exec` of an import there makes Python forget it.
                self.finish()
                sys.excepthook = lambda *_: None
                raise  # Python then ends by SIGINT, as it would have
            self._end_audit(failed=True)
            return 1
        return self._status()

    def finish(self) -> None:
        if os.getpid() == self._pid and not self._is_finished:
            self._is_finished = True
            self._tell(self._session.caught())
            self._end_audit(failed=False)
            self._session.stop()

    def _end_audit(self, *, failed: bool) -> None:
        if os.getpid() == self._pid:
            with self._termination_deferred():
                self._session.end_audit(failed=failed)
                self._tell([])

    def _status(self) -> int:
        """An exit handler cannot change it, so a strict audit ends with the main thread."""
        if not self._is_strict or os.getpid() != self._pid:
            return 0
        self._end_audit(failed=False)
        return NOTED if any(one.is_note for one in self._session.findings) else 0

    def _thread_failed(self, failure: threading.ExceptHookArgs) -> None:
        error = failure.exc_value or BaseException()

        def print_it() -> None:
            cleaned = failure.exc_type, error, error.__traceback__, failure.thread
            self._thread_hook(threading.ExceptHookArgs(cleaned))

        self._explain(error, print_it)

    def _explain(self, error: BaseException, print_traceback: Callable[[], None]) -> None:
        if not isinstance(error, Exception) or os.getpid() != self._pid:
            tracebacks.clean(error)
            print_traceback()
            return
        with self._termination_deferred():
            finding = self._session.diagnose(error)
            print_traceback()
            self._tell([finding] if finding else [])

    def _tell(self, found: list[Finding]) -> None:
        self._session.tell(found)
        # A job may be killed at any time, so the report has what would be told if it ended now.
        every = sorted(self._session.findings, key=lambda one: one.is_note) + self._session.likely
        state: list[object] = [(id(one), one.count) for one in every]
        if self._report and state != self._reported:
            self._reported = state
            report.write(self._report, every)

    @contextmanager
    def _termination_deferred(self) -> Iterator[None]:
        """A launcher ends every rank as soon as one has failed; each gets to finish its report."""
        if messages.rank() is None or threading.current_thread() is not threading.main_thread():
            yield
            return
        arrived: list[int] = []
        previous = signal.signal(signal.SIGTERM, lambda number, _: arrived.append(number))
        try:
            yield
        finally:
            if arrived:
                self._tell([replace(one, caught=one.caught - 1) for one in self._session.caught()])
            signal.signal(signal.SIGTERM, previous or signal.SIG_DFL)
            if arrived:
                signal.raise_signal(signal.SIGTERM)


def _print_uncaught(error: BaseException) -> None:
    sys.last_type, sys.last_value, sys.last_traceback = type(error), error, error.__traceback__
    for stream in (sys.stdout, sys.stderr):
        with suppress(Exception):  # closed or replaced by the program
            stream.flush()
    sys.excepthook(type(error), error, error.__traceback__)

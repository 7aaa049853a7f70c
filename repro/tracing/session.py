"""One stretch of tracing: starts once torch is there, and explains errors to the user."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from repro.tracing.output import text
from repro.tracing.output.messages import say, speaker
from repro.tracing.recording import import_hook
from repro.tracing.stack import tracebacks

if TYPE_CHECKING:
    from repro.tracing.audit.auditor import Auditor
    from repro.tracing.finding import Finding
    from repro.tracing.recording.recorder import Recorder

OLDEST = (2, 5)


class Session:
    current: ClassVar[Session | None] = None

    def __init__(self, *, audit: bool = False, catalog: Path | None = None) -> None:
        self.audit = audit
        self.catalog = catalog
        self.findings: list[Finding] = []
        self.from_child: Callable[[BaseException], Finding | None] | None = None
        self._recorder: Recorder | None = None
        self._auditor: Auditor | None = None
        self._untraced = "The program did not import torch."
        self._undo = ExitStack()
        self._last: tuple[int, str, Finding] | None = None  # from a block inside this session

    def start(self) -> None:
        """Waits for the program to import torch: it may first set variables that torch reads."""
        Session.current = self
        self._undo.callback(import_hook.when_imported("torch", self._begin))

    def stop(self) -> None:
        Session.current = None
        self._undo.close()

    def add_audit(self, undo: ExitStack) -> Auditor | None:
        if self._recorder is None or self._recorder.listener:
            return None
        from repro.tracing.audit.auditor import Auditor

        return Auditor(self._recorder, undo)

    def diagnose(self, error: BaseException) -> Finding | None:
        """The finding for an autograd error. Takes the tracer's frames out of its traceback."""
        try:
            if (
                self._last
                and self._last[:2] == (id(error), str(error))
                and tracebacks.is_clean(error)
            ):
                return self._last[2]
            if self.from_child and (finding := self.from_child(error)):
                return finding
            from repro.tracing.diagnosis import choosing

            return choosing.diagnose(error, self._recorder, self._untraced, self.catalog)
        except Exception as fault:
            say(f"could not diagnose this error ({type(fault).__name__}: {fault})")
            return None
        finally:
            tracebacks.clean(error)

    def tell(self, found: list[Finding]) -> None:
        for finding in found:
            if not any(finding is told for told in self.findings):
                self.findings.append(finding)
                try:
                    from repro.tracing.diagnosis import choosing

                    text.show(finding, choosing.entries_of(self.catalog).get(finding.id), speaker())
                except Exception as fault:  # the program may have closed or replaced the stream
                    say(f"{finding.id} at {finding.file}:{finding.line} ({fault!r})")

    def attach(self, finding: Finding, error: BaseException) -> None:
        """As a note on the error, the story appears below the traceback, wherever that goes."""
        from repro.tracing.diagnosis import choosing

        if hasattr(error, "add_note") and not any(finding is told for told in self.findings):
            error.add_note(
                text.as_text(finding, choosing.entries_of(self.catalog).get(finding.id), speaker())
            )
            self.findings.append(finding)
        self.tell([finding])  # Python 3.10 has no notes
        self._last = id(error), str(error), finding

    def notes(self, auditor: Auditor | None = None) -> list[Finding]:
        auditor = auditor or self._auditor
        if auditor is None or self._recorder is None:
            if self.audit:
                say(f"nothing was audited. {self._untraced}")
            return []
        notes: list[Finding] = []
        self._recorder.guarded(lambda: notes.extend(auditor.notes()))
        return notes

    def _begin(self) -> None:
        version = str(getattr(sys.modules["torch"], "__version__", ""))
        if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST:
            self._untraced = f"Tracing needs torch {OLDEST[0]}.{OLDEST[1]} or later, not {version}."
            return
        try:
            with ExitStack() as undo:
                self._install(undo)
                self._undo.push(undo.pop_all())
        except Exception as fault:
            self._recorder = self._auditor = None
            self._untraced = f"Tracing could not start on torch {version}: {fault!r}."
            say(self._untraced)

    def _install(self, undo: ExitStack) -> None:
        from repro.tracing.recording import mode as modes
        from repro.tracing.recording import optimizers, patches
        from repro.tracing.recording.recorder import Recorder

        self._recorder = Recorder()
        undo.callback(self._recorder.close)
        mode = modes.Mode(self._recorder)
        patches.install(mode, undo)
        optimizers.install(mode, undo)
        self._auditor = self.add_audit(undo) if self.audit else None
        modes.enter(mode)
        undo.callback(modes.leave, mode)


def _stop_in_child() -> None:
    """A forked child, such as a DataLoader worker, has nobody to report to."""
    if Session.current:
        Session.current.stop()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_stop_in_child)

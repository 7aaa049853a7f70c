"""One stretch of tracing: starts once torch is there, and tells the user what it finds."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from repro.tracing.audit.options import Options
from repro.tracing.diagnosis.caught import Caught
from repro.tracing.finding import Finding
from repro.tracing.output import text
from repro.tracing.output.messages import say
from repro.tracing.recording import import_hook
from repro.tracing.stack import tracebacks

if TYPE_CHECKING:
    from repro.tracing.audit.auditor import Auditor
    from repro.tracing.diagnosis.choosing import Chooser
    from repro.tracing.recording.interface import Recording

OLDEST = (2, 5)


class Session:
    current: ClassVar[Session | None] = None

    def __init__(
        self,
        *,
        audit: bool = False,
        eager: bool = False,
        catalog: Path | None = None,
        options: Options | None = None,
    ) -> None:
        self.audit, self.eager, self.catalog = audit, eager, catalog
        self.options = options or Options()
        self.findings: list[Finding] = []  # those that have been told
        self.likely: list[Finding] = []  # notes that hold so far, and are not certain yet
        self.undo = ExitStack()
        # A launcher may set these.
        self.from_child: Callable[[BaseException], Finding | None] = lambda _: None
        self.undisturbed: Callable[[], AbstractContextManager[object]] = nullcontext
        self.on_notes: Callable[[], None] = lambda: None
        self.from_ranks: Callable[[], list[Finding] | None] = lambda: None
        self._recording: Recording | None = None
        self._auditor: Auditor | None = None
        self._untraced = "The program did not import torch."
        self._caught = Caught(self._diagnose_now)
        self._attached: tuple[int, str, Finding] | None = None  # by a block inside this session

    @property
    def recording(self) -> Recording | None:
        return self._recording

    def start(self) -> None:
        """Waits for the program to import torch: it may first set variables that torch reads."""
        Session.current = self
        self.undo.callback(import_hook.when_imported("torch", self._begin))

    def stop(self) -> None:
        Session.current = None
        self.undo.close()

    def add_audit(self, undo: ExitStack, options: Options) -> Auditor | None:
        if self._recording is None:
            return None
        from repro.tracing.audit.auditor import Auditor

        return Auditor(self._recording, undo, options, self._tell_notes, self._after_last_step)

    def diagnose(self, error: BaseException) -> Finding | None:
        """The finding for an error that got out. Takes the tracer's frames out of its traceback."""
        try:
            if finding := self._caught.escaped(error) or self.from_child(error):
                return finding
            if self._attached and self._attached[:2] == (id(error), str(error)):
                return self._attached[2]
            return self._diagnose_now(error)
        except Exception as bug:
            say(f"could not diagnose this error ({type(bug).__name__}: {bug})")
            return None
        finally:
            tracebacks.clean(error)

    def caught(self) -> list[Finding]:
        """The errors that the program has caught since this was last asked."""
        return self._caught.take()

    def end_audit(self, auditor: Auditor | None = None, *, failed: bool = False) -> list[Finding]:
        """Tells the notes that were waiting for the end, and what was watched. Gives all notes."""
        if auditor is None:
            if not self.audit:
                return []
            auditor, self.audit = self._auditor, False
        if auditor is None or self._recording is None:
            say(f"nothing was audited. {self._untraced}")
            return []
        self._recording.guarded(lambda: auditor.end(failed=failed))
        of_ranks = self.from_ranks()
        for note in of_ranks or ():  # which each rank has told itself
            self._add(note)
        if self._recording.bug:
            say(f"the audit stopped with the tracing, at step {auditor.step}.")
        elif of_ranks is None or auditor.step:
            say(auditor.summary())
        return self._unexplained(auditor.certain)

    def tell(self, found: list[Finding], *, again: bool = False) -> None:
        """Prints each finding once, or with `again` each time, as for a cell that is run anew."""
        for finding in found:
            if self._add(finding) or again:
                try:
                    text.show(finding)
                except Exception as bug:  # the program may have closed or replaced the stream
                    say(f"{finding.id} at {finding.file}:{finding.line} ({bug!r})")

    def attach(self, finding: Finding, error: BaseException) -> None:
        """As a note on the error, the finding appears below the traceback, wherever that goes."""
        if self._attached and self._attached[2] is finding:  # by an inner block
            return
        if hasattr(error, "add_note"):
            error.add_note(text.as_text(finding))
            self._add(finding)
        else:  # Python 3.10
            self.tell([finding])
        told = next(one for one in self.findings if one.repeats(finding))
        self._attached = id(error), str(error), told

    def forget_calls(self) -> None:
        if self._recording:
            self._recording.forget_calls()

    def _tell_notes(self, auditor: Auditor) -> None:
        for note in (*auditor.certain, *auditor.likely):
            if not note.title:
                self._chooser.completed(note, self._recording or "")
        self.likely = self._unexplained(auditor.likely)
        self.tell(self._unexplained(auditor.certain))
        self.on_notes()

    def _unexplained(self, notes: list[Finding]) -> list[Finding]:
        errors = [one for one in self.findings if not one.is_note]
        return [note for note in notes if not any(map(note.follows_from, errors))]

    def _after_last_step(self) -> None:
        self.end_audit()
        self._untraced = f"Tracing ended after {self.options.steps} steps, as `--steps` asked."
        say(f"{self._untraced[0].lower()}{self._untraced[1:]} The program goes on.")
        self._recording = self._auditor = None
        self.undo.close()

    def _add(self, finding: Finding) -> bool:
        """Whether it is new. An error that comes again only raises the count."""
        told = next((one for one in self.findings if one.repeats(finding)), None)
        if told is None:
            self.findings.append(finding)
        elif not (finding.is_note or told is finding):
            told.count, told.caught = told.count + finding.count, told.caught + finding.caught
        return told is None

    @cached_property
    def _chooser(self) -> Chooser:
        from repro.tracing.diagnosis.choosing import Chooser

        return Chooser(self.catalog, say)

    def _diagnose_now(self, error: BaseException) -> Finding | None:
        recording = self._recording
        if recording and recording.bug:
            untraced = f"Tracing had stopped after a fault ({recording.bug})."
            return self._chooser.diagnose(error, untraced)
        return self._chooser.diagnose(error, recording or self._untraced)

    def _begin(self) -> None:
        version = str(getattr(sys.modules["torch"], "__version__", ""))
        if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST:
            self._untraced = f"Tracing needs torch {OLDEST[0]}.{OLDEST[1]} or later, not {version}."
            return
        try:
            from repro.tracing.recording.interface import Recording

            with ExitStack() as undo:
                self._recording = Recording(undo, self._raised, self.eager)
                self._auditor = self.add_audit(undo, self.options) if self.audit else None
                self.undo.push(undo.pop_all())
        except Exception as bug:
            self._recording = self._auditor = None
            self._untraced = f"Tracing could not start on torch {version}: {bug!r}."
            say(self._untraced)

    def _raised(self, error: Exception) -> None:
        with self.undisturbed():
            self._caught.add(error)


def _stop_in_child() -> None:
    """A forked child, such as a DataLoader worker, has nobody to report to."""
    if Session.current:
        Session.current.stop()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_stop_in_child)

"""One run of the program, in a process that ends with it."""

from __future__ import annotations

import os
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import msgspec

from repro.fixing.guard.guarding import Guard
from repro.fixing.outcome import Job, Outcome, first_line
from repro.fixing.trial import seeding
from repro.tracing.launch import program, ranks, shadowing
from repro.tracing.recording import import_hook
from repro.tracing.session import Session
from repro.tracing.stack import sites

if TYPE_CHECKING:
    from repro.fixing.trial.aliases import Watch
    from repro.fixing.trial.probe import Probe
    from repro.tracing.finding import Finding

OUTCOME = "outcome"


class _Quiet(Session):
    """Findings are shown with the verdict."""

    def tell(self, found: list[Finding], *, again: bool = False) -> None:
        pass


class Child:
    def __init__(self, job: Job, folder: Path) -> None:
        self._job, self._folder, self._pid = job, folder, os.getpid()
        self._outcome = Outcome()
        catalog = Path(job.program.catalog) if job.program.catalog else None
        self._session = _Quiet(audit=job.audit, eager=job.program.eager, catalog=catalog)
        self._probe: Probe | None = None
        self._watch: Watch | None = None

    def run(self) -> NoReturn:
        self._prepare()
        given = self._job.program
        start = program.module if given.is_module else program.script
        sites.launched_from(sys._getframe())
        try:
            call = start(given.name, list(given.arguments))
            if not shadowing.give_up_name():
                import_hook.when_imported("torch", lambda: ranks.follow(self._session))
            call()
            _join_threads()
        except SystemExit as leaving:
            if leaving.code:  # some launchers catch the error, print it and exit
                self._failed(leaving.__context__ or leaving)
        except BaseException as error:
            self._failed(error)
        self._finish()

    def _prepare(self) -> None:
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, 0)
        if not self._job.is_shown:
            os.dup2(nothing, 2)
        os.dup2(2, 1)  # standard output is for the diff
        Guard(str(self._folder), str(self._folder.parent), self._job.edited).install()
        threading.excepthook = lambda failure: self._failed(failure.exc_value or Exception())
        seeding.install()
        import_hook.when_imported("torch", self._measure)
        if not self._job.copies_saved:
            self._session.start()

    def _measure(self) -> None:
        from repro.fixing.trial import aliases, probe, reference

        self._probe = probe.Probe(self._job, self._outcome, self._stop)
        self._probe.install()
        if self._job.copies_saved:
            reference.install(self._outcome)
        if self._job.watches_aliases:
            self._watch = aliases.Watch(self._outcome)
            self._watch.install()

    def _failed(self, error: BaseException) -> None:
        self._outcome.error = self._outcome.error or first_line(error)
        if not self._job.copies_saved and (finding := self._session.diagnose(error)):
            self._outcome.findings.append(finding)
        with suppress(Exception):  # the program may have closed the stream
            sys.stdout.flush()
        with suppress(Exception):
            traceback.print_exception(error)

    def _stop(self) -> None:
        """Not by an exception, which the program could catch, or answer with a checkpoint."""
        if os.getpid() == self._pid:
            if self._watch:
                self._watch.look_for_kept()
            self._finish()

    def _finish(self) -> NoReturn:
        try:
            if os.getpid() == self._pid:
                self._collect()
                (self._folder / OUTCOME).write_bytes(msgspec.msgpack.encode(self._outcome))
            sys.stdout.flush()
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)

    def _collect(self) -> None:
        self._outcome.findings += self._session.caught()
        self._outcome.findings += self._session.end_audit(failed=bool(self._outcome.error))
        recording = self._session.recording
        if self._probe is None:
            return
        self._probe.finish()
        if recording and not recording.bug and self._job.measured:
            from repro.fixing.trial import cuts

            optimized = self._probe.optimized()
            recording.guarded(lambda: cuts.describe(self._outcome, recording, optimized))
            recording.guarded(lambda: cuts.name(self._outcome, recording, optimized))


def _join_threads() -> None:
    """As Python does at exit. That also ends the idle workers of a thread pool."""
    vars(threading)["_shutdown"]()

"""Forks a child for each job. When its input ends, so does everything that it started."""

from __future__ import annotations

import gc
import os
import select
import shutil
import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import msgspec

from repro.fixing.outcome import Job
from repro.fixing.trial import preloading
from repro.fixing.trial.child import Child

JOB = "job"
READY, UNSAFE, DONE = b"r", b"u", b"d"
STOP = signal.SIGUSR1  # the job at hand
_POLL = 0.01


class Request(msgspec.Struct):
    job: Job
    cwd: str


def main(work: str, requests: int, answers: int, imports: list[str]) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    signal.signal(STOP, signal.SIG_IGN)
    if not preloading.load(imports):
        os.write(answers, UNSAFE)
        os._exit(0)
    gc.freeze()
    try:
        os.write(answers, READY)
        while name := os.read(requests, 64).decode():
            _serve(Path(work, name), requests, answers)
            os.write(answers, DONE)
    finally:
        shutil.rmtree(work, ignore_errors=True)
        os._exit(0)


def _serve(folder: Path, requests: int, answers: int) -> None:
    request = msgspec.msgpack.decode((folder / JOB).read_bytes(), type=Request)
    if not (child := os.fork()):
        _become_child(request, folder, requests, answers)
    try:
        with suppress(OSError):  # the child does it too, and may be done already
            os.setpgid(child, child)
        signal.signal(STOP, lambda *_: _kill(child))
        while not os.waitpid(child, os.WNOHANG)[0]:
            if select.select([requests], [], [], _POLL)[0]:
                sys.exit(1)
    finally:
        signal.signal(STOP, signal.SIG_IGN)
        _kill(child)
        with suppress(ChildProcessError):
            os.waitpid(child, 0)


def _kill(group: int) -> None:
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)


def _become_child(request: Request, folder: Path, *pipes: int) -> None:
    try:
        os.setpgid(0, 0)
        for number in (signal.SIGTERM, STOP):
            signal.signal(number, signal.SIG_DFL)
        for pipe in pipes:
            os.close(pipe)
        os.chdir(request.cwd)
        Child(request.job, folder).run()
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)

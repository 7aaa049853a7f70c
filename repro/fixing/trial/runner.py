"""Hands jobs to a server, so that the command itself never imports torch or the user's code."""

from __future__ import annotations

import os
import select
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import msgspec

from repro.catalog.errors import InputError
from repro.fixing.outcome import Job, Outcome
from repro.fixing.trial import child, server

# The first entry of the import path is later given to the program's folder.
_START = """\
import sys
given = sys.path[:]
sys.path[:] = [{root!r}, *filter(None, given)]
from repro.fixing.trial import server
sys.path[:] = [one or {work!r} for one in given]
server.main({work!r}, {requests}, {answers}, {imports!r})
"""
_CACHES = ("TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR", "CUDA_CACHE_PATH")


class Runner:
    def __init__(self, imports: list[str]) -> None:
        self._imports = imports
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Runner:
        self._work = Path(tempfile.mkdtemp(prefix="repro-")).resolve()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        shutil.rmtree(self._work, ignore_errors=True)

    def run(self, job: Job, limit: float | None = None) -> Outcome:
        if self._process is None and not (self._start(self._imports) or self._start([])):
            raise InputError("the process that runs the trials did not start")
        folder, began = Path(tempfile.mkdtemp(dir=self._work)), time.monotonic()
        (folder / server.JOB).write_bytes(msgspec.msgpack.encode(server.Request(job, os.getcwd())))
        os.write(self._requests, folder.name.encode())
        problem = "the process ended without a result, as after `os._exit` or a kill"
        if self._process and not select.select([self._answers], [], [], limit)[0]:
            self._process.send_signal(server.STOP)
            problem = f"it was stopped after {limit:.0f} s"
        if os.read(self._answers, 1) != server.DONE:
            raise InputError("the process that runs the trials has died")
        try:
            outcome = msgspec.msgpack.decode((folder / child.OUTCOME).read_bytes(), type=Outcome)
        except (OSError, msgspec.DecodeError):
            outcome = Outcome(error=problem)
        outcome.seconds = time.monotonic() - began
        shutil.rmtree(folder, ignore_errors=True)
        return outcome

    def _start(self, imports: list[str]) -> bool:
        self._stop()
        (requests, self._requests), (self._answers, answers) = os.pipe(), os.pipe()
        root, work = str(Path(__file__).parents[3]), str(self._work)
        code = _START.format(
            root=root, work=work, requests=requests, answers=answers, imports=imports
        )
        flags = vars(subprocess)["_args_from_interpreter_flags"]()
        caches = {name: str(self._work / name.lower()) for name in _CACHES}
        self._process = subprocess.Popen(
            [sys.executable, *flags, "-u", "-c", code],
            env={"PYTHONHASHSEED": "0", **os.environ, **caches},
            stdin=subprocess.DEVNULL,
            stdout=2,
            pass_fds=(requests, answers),
            start_new_session=True,  # Ctrl-C comes to this process, which ends that one in order
        )
        os.close(requests)
        os.close(answers)
        return os.read(self._answers, 1) == server.READY

    def _stop(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()
            os.close(self._requests)
            os.close(self._answers)
            self._process = None

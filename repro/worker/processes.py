"""Gives a script its own process and folder, holds it to its limits, and clears up after it."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from typing import Any

from . import script

MAX_OUTPUT = 1_000_000
_PR_SET_CHILD_SUBREAPER = 36


class Child:
    def __init__(self, task: dict[str, Any], settings: dict[str, Any], private: list[int]) -> None:
        self.folder = tempfile.mkdtemp(prefix="script-")
        self.timeout = settings["timeout"]
        self.started = time.monotonic()
        self.fault: str | None = None
        self.code: int | None = None
        self.process: subprocess.Popen[bytes] | None = None
        with open(self._path(script.TASK), "w") as file:
            json.dump({**task, "device": settings["device"]}, file)
        self.pid = self._fork(private) if settings["fork"] else self._spawn()

    def is_over(self) -> bool:
        self.code = self._poll()
        if self._size(script.STDOUT) + self._size(script.EVENTS) + self._size(script.STDERR) > (
            MAX_OUTPUT
        ):
            self.fault = f"flooded its output (more than {MAX_OUTPUT:,} bytes)"
        elif self.code is None and time.monotonic() - self.started > self.timeout:
            self.fault = f"hung: it was stopped after {self.timeout:g} s"
        return self.code is not None or self.fault is not None

    def finish(self) -> dict[str, Any]:
        """Ends the process and all that it started, and returns what it reported."""
        self.stop()
        seen = script.read_observation(self.folder)
        if self.fault or not seen.pop("complete", False):
            seen["fault"] = self.fault or _describe_exit(self.code)
            # On a full disk a script cannot report. That is no fault of its own, so this raises.
            with open(self._path("room"), "wb") as file:
                file.write(bytes(65_536))
        shutil.rmtree(self.folder, ignore_errors=True)
        return seen

    def _fork(self, private: list[int]) -> int:
        pid = os.fork()
        if pid == 0:
            try:
                os.setsid()
                signal.signal(signal.SIGTERM, signal.SIG_DFL)
                for descriptor in private:
                    os.close(descriptor)
                script.run(self.folder)
            finally:
                os._exit(1)
        return pid

    def _spawn(self) -> int:
        main = os.path.join(os.path.dirname(__file__), "main.py")
        self.process = subprocess.Popen(
            [sys.executable, main, self.folder], stdin=subprocess.DEVNULL, start_new_session=True
        )
        return self.process.pid

    def _poll(self) -> int | None:
        if self.process:
            return self.process.poll()
        pid, status = os.waitpid(self.pid, os.WNOHANG)
        if pid == 0:
            return None
        return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)

    def stop(self) -> None:
        if os.name == "posix":
            with contextlib.suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
        if self.process:
            self.process.kill()
            self.process.wait()
        elif self.code is None:
            os.kill(self.pid, signal.SIGKILL)  # it may not have made its own group yet
            os.waitpid(self.pid, 0)

    def _path(self, name: str) -> str:
        return os.path.join(self.folder, name)

    def _size(self, name: str) -> int:
        try:
            return os.path.getsize(self._path(name))
        except OSError:
            return 0


def adopt_orphans() -> None:
    """On Linux, a process that a script detached from its group becomes this one's child."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def kill_orphans() -> None:
    if sys.platform != "linux":
        return
    while True:
        orphans = [int(name) for name in os.listdir("/proc") if _is_our_child(name)]
        if not orphans:
            return
        for pid in orphans:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def _is_our_child(name: str) -> bool:
    try:
        with open(f"/proc/{int(name)}/stat", "rb") as file:
            return int(file.read().rpartition(b")")[2].split()[1]) == os.getpid()
    except (OSError, ValueError, IndexError):
        return False


def _describe_exit(code: int | None) -> str:
    if code is not None and code < 0:
        names = {number.value: number.name for number in signal.Signals}
        return f"crashed the interpreter ({names.get(-code, -code)})"
    return f"exited the interpreter with status {code}"

"""Starts a worker under some interpreter, and reads what it reports."""

from __future__ import annotations

import ast
import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

import repro.worker
from repro.catalog.errors import InputError
from repro.catalog.results import Figures
from repro.catalog.versions import release_of
from repro.verification import syntax

_MAIN = Path(repro.worker.__file__).with_name("main.py")
_PREFIX = b"@worker "
_GPU_MEMORY_A_JOB = 2**30  # a CUDA context and its libraries take hundreds of MB
_JOBS_ON_AN_UNKNOWN_GPU = 4

# What a script's first use of each of these would import anyway, for seconds, in every fork.
PRELOADS = {
    "torch._dynamo": ("optim.", "torch.compile", "checkpoint", "torch.func", "DistributedData"),
    "torch.profiler._cupti_monitor": ("optim.",),
    "torch._decomp.decompositions_for_jvp": ("forward_ad", "jvp", "jacfwd"),
    "torch._inductor.lowering": ("aot_eager",),
}
# The one import that is known to leave CUDA usable in a fork.
_SAFE_BEFORE_CUDA = "torch._dynamo"

Fingerprint = list[float] | None


class Settings(NamedTuple):
    python: str = sys.executable
    device: str = "cpu"
    jobs: int | None = None
    timeout: float = 30.0
    fork: bool = sys.platform == "linux"
    packages: tuple[str, ...] = ()  # whose versions the worker tells
    deadline: float | None = None  # by `time.time()`; scripts that have not ended are dropped


class Task(Struct):
    name: str
    source: str
    check: str
    twice: bool = False
    disturb: str | None = None
    check_after_error: bool = False
    constants: list[str] = []
    packages: tuple[str, ...] = ()
    fingerprint: bool = False


class Said(Struct):
    """An error or a warning."""

    type: str
    text: str


class Check(Struct):
    verdict: Literal["accepted", "rejected", "broken"]
    detail: str


class Observation(Struct):
    index: int
    finished: bool = False
    fault: str | None = None
    checking: bool = False
    errors: list[Said] = []
    warnings: list[Said] = []
    line: int | None = None
    in_last_frame: bool = False
    used_gpu: bool = False
    checks: list[Check] = []
    disturbed: int = 0
    figures: Figures = {}
    prints: dict[str, Fingerprint] = {}


class Machine(Struct):
    """Where a worker runs. A `stand_in` has a `cuda` device in a torch with no GPU support."""

    torch: str
    system: str = "linux"
    packages: dict[str, str] = {}
    gpus: list[str] = []
    free_memory: int | None = None
    stand_in: bool = False

    @property
    def release(self) -> str:
        return release_of(self.torch)


class Worker:
    """An interpreter that has imported torch and waits for scripts."""

    def __init__(self, process: subprocess.Popen[bytes], log: IO[bytes], settings: Settings):
        self._process, self._log, self._python = process, log, settings.python
        self._send(settings._asdict())
        self.machine = msgspec.convert(self._receive(), Machine)
        self._jobs = settings.jobs or default_jobs(self.machine)
        if settings.device == "cuda" and not self.machine.gpus:
            raise InputError(
                f"--device cuda: torch {self.machine.torch} under {self._python} "
                "finds no usable GPU"
            )

    def run(self, tasks: Sequence[Task]) -> Iterator[Observation]:
        """An observation for each task, in the order in which they end. Call it once."""
        code = "".join(task.source + task.check for task in tasks)
        preload = [name for name, signs in PRELOADS.items() if any(s in code for s in signs)]
        preload = [f"import {name}" for name in preload] + _library_imports(tasks)
        if self.machine.gpus:
            preload = [line for line in preload if line == f"import {_SAFE_BEFORE_CUDA}"]
        self._send({"tasks": msgspec.to_builtins(tasks), "preload": preload, "jobs": self._jobs})
        for _ in tasks:
            if "out_of_time" in (message := self._receive()):
                return
            yield msgspec.convert(message, Observation)

    def _send(self, message: dict[str, Any]) -> None:
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):  # `_receive` says why it died
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()

    def _receive(self) -> Any:
        assert self._process.stdout is not None
        for line in self._process.stdout:
            if line.startswith(_PREFIX):
                message = json.loads(line[len(_PREFIX) :])
                if "error" in message:
                    raise InputError(f"{self._python}: {message['error']}")
                return message
        self._log.seek(0)
        said = self._log.read().decode(errors="replace").strip().splitlines()[-1:]
        raise InputError(
            f"{self._python} stopped with status {self._process.wait()} instead of running the "
            f"scripts; it must be Python 3.7 or later, with torch. {''.join(said)}".strip()
        )


def _library_imports(tasks: Sequence[Task]) -> list[str]:
    """The scripts' own import statements, since a library may load a class only when asked."""
    trees = (tree for task in tasks if task.packages for tree in syntax.nodes(task.source)[:1])
    statements = (node for tree in trees for node in ast.iter_child_nodes(tree))
    imports = (node for node in statements if isinstance(node, ast.Import | ast.ImportFrom))
    return list(dict.fromkeys(map(ast.unparse, imports)))


@contextlib.contextmanager
def start(settings: Settings) -> Iterator[Worker]:
    """A worker that is gone, with all that it started and wrote, when the block is left."""
    with (
        _unwinding_on_sigterm(),
        tempfile.TemporaryDirectory(prefix="repro-", ignore_cleanup_errors=True) as scratch,
        tempfile.TemporaryFile() as log,
    ):
        try:
            process = subprocess.Popen(
                [os.path.abspath(shutil.which(settings.python) or settings.python), str(_MAIN)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=scratch,
                env=_environment(settings.device, scratch),
                start_new_session=True,  # Ctrl-C reaches us alone, and we stop it in order
            )
        except OSError as error:
            raise InputError(f"{settings.python}: cannot be run ({error.strerror})") from None
        try:
            yield Worker(process, log, settings)
        finally:
            _stop(process)


@contextlib.contextmanager
def _unwinding_on_sigterm() -> Iterator[None]:
    """A cancelled CI job gets SIGTERM, which would otherwise skip the clearing up."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _stop(process: subprocess.Popen[bytes]) -> None:
    if os.name == "posix":  # there it handles the signal; elsewhere closing its input stops it
        process.terminate()
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.communicate(timeout=10)
    process.kill()
    process.wait()


def _environment(device: str, scratch: str) -> dict[str, str]:
    environment = {
        **os.environ,
        **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), scratch),
        # One thread each: the scripts fill the cores, and a thread pool does not survive a fork.
        **dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1"),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "HF_HUB_OFFLINE": "1",  # a script builds its model; it downloads none
        "NVIDIA_TF32_OVERRIDE": "0",  # TF32 keeps ten bits, too few for any check
        "CUDA_LAUNCH_BLOCKING": "1",
    }
    if paths := os.environ.get("PYTHONPATH"):  # the worker runs in another folder
        environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, paths.split(os.pathsep)))
    if sys.platform == "linux":
        environment["GLOO_SOCKET_IFNAME"] = "lo"
    if device == "cpu":
        environment["CUDA_VISIBLE_DEVICES"] = ""
    return environment


def default_jobs(machine: Machine) -> int:
    known = hasattr(os, "sched_getaffinity")
    cores = len(os.sched_getaffinity(0)) if known else os.cpu_count() or 1
    if machine.gpus and machine.free_memory is not None:
        return max(min(cores, machine.free_memory // _GPU_MEMORY_A_JOB), 1)
    return min(cores, _JOBS_ON_AN_UNKNOWN_GPU) if machine.gpus else cores

"""Talks to the parent, one JSON line at a time, and keeps a few scripts running.

The parent sends its settings, reads which torch this is, then sends the tasks and reads one
observation for each. Closing the worker's standard input stops everything.
"""

from __future__ import annotations

import contextlib
import gc
import importlib
import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from . import devices, processes

PREFIX = "@worker "


def serve() -> None:
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)

    def send(message: dict[str, Any]) -> None:
        channel.write("\n" + PREFIX + json.dumps(message) + "\n")
        channel.flush()

    settings = json.loads(sys.stdin.readline())
    try:
        import torch
    except Exception as error:
        send({"error": f"cannot import torch ({type(error).__name__}: {error})"})
        return
    gpus = devices.find_gpus() if settings["device"] == "cuda" else {}
    packages = _versions(settings["packages"])
    send({"torch": str(torch.__version__), "system": sys.platform, "packages": packages, **gpus})
    request = sys.stdin.readline()
    if request:
        try:
            _run_all(json.loads(request), settings, send, [channel.fileno()])
        except OSError as error:
            with contextlib.suppress(BrokenPipeError):
                send({"error": f"cannot run scripts in {os.getcwd()} ({error.strerror})"})
    os._exit(0)  # tearing torch down takes longer than most scripts


def _versions(packages: list[str]) -> dict[str, str]:
    """Of those that are installed. Python 3.7 cannot tell, and is too old for them."""
    found = {}
    for name in packages:
        with contextlib.suppress(ImportError):
            found[name] = importlib.import_module("importlib.metadata").version(name)
    return found


def _run_all(
    request: dict[str, Any],
    settings: dict[str, Any],
    send: Callable[[dict[str, Any]], None],
    private: list[int],
) -> None:
    if settings["fork"]:
        _preload(request["preload"])
    stopped = _when_parent_leaves()
    processes.adopt_orphans()
    waiting = list(enumerate(request["tasks"]))[::-1]
    running: dict[int, processes.Child] = {}
    try:
        while (waiting or running) and not stopped.is_set():
            if settings["deadline"] and time.time() > settings["deadline"]:
                send({"out_of_time": True})
                break
            while waiting and len(running) < request["jobs"]:
                index, task = waiting.pop()
                running[index] = processes.Child(task, settings, private)
            time.sleep(0.002)
            for index in [index for index, child in running.items() if child.is_over()]:
                send({"index": index, **running.pop(index).finish()})
    finally:
        for child in running.values():
            child.stop()
        processes.kill_orphans()


def _preload(imports: list[str]) -> None:
    """Only imports: anything more, even `torch.cuda.is_available()`, spoils CUDA for a fork."""
    for statement in imports:
        with contextlib.suppress(Exception):  # old releases lack most of them
            exec(statement, {})
    gc.freeze()  # a collection in a child would copy every page that it visits


class _InputClosed:
    """Polled, because a thread that blocked on reading would make forking unsafe."""

    def __init__(self) -> None:
        self.signalled = False
        signal.signal(signal.SIGTERM, lambda *_: setattr(self, "signalled", True))

    def is_set(self) -> bool:
        import select

        return self.signalled or bool(select.select([0], [], [], 0)[0])


def _when_parent_leaves() -> _InputClosed | threading.Event:
    if os.name == "posix":
        return _InputClosed()
    closed = threading.Event()

    def wait() -> None:
        os.read(0, 1)
        closed.set()

    threading.Thread(target=wait, daemon=True).start()
    return closed

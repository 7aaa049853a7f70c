"""Runs one script, in the process that was made for it, and writes down what happens."""

from __future__ import annotations

import contextlib
import io
import json
import logging
import os
import re
import sys
import tempfile
import traceback
import types
import warnings
from typing import Any, NoReturn

from . import checking, devices

TASK, EVENTS, STDOUT, STDERR = "task.json", "events.jsonl", "stdout", "stderr"
MAX_TEXT = 20_000
_CPP_WARNING = re.compile(rb"^(?:\[rank\d+\]: ?)?(?:\[W[^\]\n]*\]|Warning:) (.*)", re.MULTILINE)


class _Log:
    """Appends to a file, which outlives a crash and which forked ranks share."""

    def __init__(self, path: str) -> None:
        self.descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        # A script may replace either.
        self.write, self.encode = os.write, json.JSONEncoder().encode
        self.warned: set[tuple[str, str]] = set()

    def note(self, **fields: Any) -> None:
        self.write(self.descriptor, (self.encode(fields) + "\n").encode())

    def warn(self, message: object, category: type, *_: object, **__: object) -> None:
        self._note_once(category.__name__, str(message))

    def hear_loggers(self) -> None:
        """Libraries log what torch would warn of, through handlers of their own."""
        make = logging.getLogRecordFactory()

        def make_and_note(*args: Any, **kwargs: Any) -> logging.LogRecord:
            record = make(*args, **kwargs)
            with contextlib.suppress(TypeError, ValueError):  # logging reports a bad format
                self._note_once(record.levelname, record.getMessage())
            return record

        logging.setLogRecordFactory(make_and_note)

    def _note_once(self, kind: str, text: str) -> None:
        if (kind, text) not in self.warned:
            self.warned.add((kind, text))
            self.note(warning={"type": kind, "text": text[:MAX_TEXT]})


class _NoInput(io.TextIOBase):
    def __init__(self, log: _Log) -> None:
        self.log = log

    def _refuse(self, *_: object) -> NoReturn:
        self.log.note(fault="read standard input, which a script never gets")
        raise EOFError("a script has no standard input")

    read = readline = readlines = _refuse
    buffer = property(_refuse)


def run(folder: str) -> NoReturn:
    with open(os.path.join(folder, TASK)) as file:
        task = json.load(file)
    log, pid, leave = _Log(os.path.join(folder, EVENTS)), os.getpid(), os._exit
    path = _move_in(folder, task)
    sys.stdin = _NoInput(log)
    devices.prepare(task["device"])
    if task["packages"]:
        log.hear_loggers()
    with warnings.catch_warnings():
        warnings.simplefilter("always")
        warnings.showwarning = log.warn
        module, ending = _execute(task["source"], path)
    if os.getpid() != pid:  # a process that the script forked has run off its end
        leave(0)
    with contextlib.suppress(Exception):
        sys.stdout.flush()
    log.note(**ending, used_gpu=devices.used_gpu(), stderr_end=os.lseek(2, 0, os.SEEK_END))
    warnings.simplefilter("ignore")
    if ending["finished"] or task["check_after_error"]:
        log.note(checking=True)
        log.note(**checking.examine(module, task, ending["finished"]), checking=False)
    log.note(complete=True)
    leave(0)


def read_observation(folder: str) -> dict[str, Any]:
    """All that `run` wrote down before it ended or was ended."""
    seen: dict[str, Any] = {"warnings": []}
    with contextlib.suppress(OSError, ValueError), open(os.path.join(folder, EVENTS)) as events:
        for event in map(json.loads, events):
            if "warning" in event:
                seen["warnings"].append(event["warning"])
            else:
                seen.update(event)
    # Some of DDP's warnings, and on 1.5 the engine's, go from C++ straight to the descriptor.
    with contextlib.suppress(OSError), open(os.path.join(folder, STDERR), "rb") as errors:
        for text in _CPP_WARNING.findall(errors.read(min(seen.pop("stderr_end", 0), 1_000_000))):
            seen["warnings"].append({"type": "Warning", "text": text.decode(errors="replace")})
    return seen


def _move_in(folder: str, task: dict[str, Any]) -> str:
    """Makes an empty folder the script's whole world, and returns the path of its copy there."""
    for descriptor, name in ((1, STDOUT), (2, STDERR)):
        os.dup2(os.open(os.path.join(folder, name), os.O_WRONLY | os.O_CREAT), descriptor)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    home = os.path.join(folder, "home")
    os.mkdir(home)
    os.chdir(home)
    os.environ.update(dict.fromkeys(("HOME", "TMPDIR", "TEMP", "TMP"), home))
    tempfile.tempdir = home
    path = os.path.join(home, task["name"])
    with open(path, "w", encoding="utf-8") as file:
        file.write(task["source"])
    sys.argv = [path]
    return str(path)


def _execute(source: str, path: str) -> tuple[types.ModuleType, dict[str, Any]]:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    try:
        exec(compile(source, path, "exec", dont_inherit=True, optimize=0), vars(module))
        devices.synchronize()
    except SystemExit as error:
        return module, {"finished": False, "fault": f"called exit({error.code!r})"}
    except BaseException as error:
        return module, {"finished": False, **_describe(error, path)}
    return module, {"finished": True}


def _describe(error: BaseException, path: str) -> dict[str, Any]:
    """The error and those that it wraps, innermost first, and where it left the script."""
    frames = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    lines = [line for filename, line in frames if filename == path]
    chain: list[dict[str, str]] = []
    link: BaseException | None = error
    while link is not None and len(chain) < 10:
        chain.insert(0, {"type": type(link).__name__, "text": str(link)[:MAX_TEXT]})
        link = link.__cause__
    return {
        "errors": chain,
        "line": lines[-1] if lines else None,
        "in_last_frame": frames[-1][0] == path,
    }

"""Picks the command, and turns what goes wrong into a message and an exit status."""

from __future__ import annotations

import importlib
import io
import os
import sys

from repro.catalog.errors import InputError

USAGE = """\
usage: python -m repro <id>[/<cause>] | COMMAND [--help] ...

An executable catalog of PyTorch autograd errors.

  <id>[/<cause>]   reproduce an error on your PyTorch, and prove its fix
  explain          find the entry for a message, a traceback or a log
  run              run your own program and name the line at fault
  fix              propose an edit of your own program, and try it
  list             list the entries
  show             print an entry and its recorded results
  verify           run and judge the catalog's scripts
  record           merge reports from `verify --json` into the results
  matrix           install each release, verify on it and record
  new              scaffold an entry
"""

_MODULES = {name: name for name in ("explain", "run", "show", "verify", "record", "matrix", "new")}
_MODULES |= {"list": "listing", "fix": "fix"}


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if not argv:
        print(USAGE, end="", file=sys.stderr)
        return 2
    module, rest = (_MODULES[argv[0]], argv[1:]) if argv[0] in _MODULES else ("reproduce", argv)
    try:
        # The user's program must find the streams and signals as Python left them.
        return _call(module, rest) if module == "run" else _call_politely(module, rest)
    except InputError as error:
        from repro.terminal.console import safe

        print(f"error: {safe(str(error))}", file=sys.stderr)
        return 2


def _call(module: str, argv: list[str]) -> int:
    if module == "reproduce" and argv[0] in ("-h", "--help"):
        print(USAGE, end="")
        return 0
    status: int = importlib.import_module(f"repro.cli.{module}").main(argv)
    return status


def _call_politely(module: str, argv: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _call(module, argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("\ninterrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:  # as in `list | head`
        _drop_output()
        return 141
    except OSError as error:  # most often a full disk
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
        raise InputError(f"{error.filename or 'cannot write'}: {error.strerror or error}") from None
    return status


def _drop_output() -> None:
    """Python would try to write it once more at exit, and print that error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

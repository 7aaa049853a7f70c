"""Runs a script or a module as `python` would: the same `__main__`, `argv` and import path."""

from __future__ import annotations

import builtins
import importlib.machinery
import importlib.util
import os
import pkgutil
import runpy
import sys
from collections.abc import Callable
from functools import partial
from types import ModuleType

from repro.catalog.errors import InputError
from repro.tracing.launch import shadowing
from repro.tracing.stack import sites

# Python clears a module's globals when the module dies, and this one is still running.
_launchers: list[ModuleType] = []


def script(path: str, arguments: list[str]) -> Callable[[], None]:
    """Prepares the interpreter, and returns the call that runs the program."""
    full = path if os.path.isabs(path) else os.path.join(os.getcwd(), path)
    if path != "-" and os.path.exists(path) and pkgutil.get_importer(full) is not None:
        _become(full, [path, *arguments])  # a folder or a zip file with a __main__.py
        sites.claim(full)
        return partial(runpy._run_module_as_main, "__main__", False)  # type: ignore[attr-defined]
    try:
        if path == "-":
            full, text = "<stdin>", sys.stdin.buffer.read()
        else:
            with open(path, "rb") as file:
                text = file.read()
    except OSError as error:
        raise InputError(f"{path}: cannot open the program ({error.strerror})") from None
    folder = "" if path == "-" else os.path.dirname(os.path.realpath(full))
    main = _become(folder, [path, *arguments])
    loader = importlib.machinery.SourceFileLoader("__main__", full)
    vars(main).update(__file__=full, __loader__=loader)
    if sys.version_info < (3, 15):
        vars(main)["__cached__"] = None
    sites.claim(full)
    return lambda: exec(compile(text, full, "exec", dont_inherit=True), vars(main))


def module(name: str, arguments: list[str]) -> Callable[[], None]:
    _become(os.getcwd(), ["-m", *arguments])
    shadowing.give_up_name()  # the module to run may be that very file
    try:
        spec = importlib.util.find_spec(name.partition(".")[0])
    except (ImportError, ValueError):
        spec = None
    if spec is None:
        raise InputError(f"no module is called `{name}`")
    for place in spec.submodule_search_locations or [spec.origin or name]:
        if not sites.file_is(place, "/torch"):
            sites.claim(place + os.sep if os.path.isdir(place) else place)
    return partial(runpy._run_module_as_main, name)  # type: ignore[attr-defined]


def _become(first_on_path: str, argv: list[str]) -> ModuleType:
    main = ModuleType("__main__")
    vars(main).update(__builtins__=builtins)
    if sys.version_info < (3, 14):
        main.__annotations__ = {}
    _launchers.append(sys.modules["__main__"])
    sys.modules["__main__"] = main
    sys.argv[:] = argv
    if not (sys.flags.isolated or getattr(sys.flags, "safe_path", False)):
        sys.path[0] = first_on_path
    return main

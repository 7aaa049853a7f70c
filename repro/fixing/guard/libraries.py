"""Gives the overlay's paths to the libraries that open files from native code."""

from __future__ import annotations

import functools
import os
import sys
from collections.abc import Callable
from typing import Any

from repro.fixing.guard.redirecting import Files, Redirected
from repro.tracing.recording import import_hook

_READ, _REPLACE, _UPDATE = os.O_RDONLY, os.O_WRONLY | os.O_TRUNC, os.O_RDWR
# The module to wait for, the function in it, the path's position and keyword, and what it does.
_NATIVE = (
    ("torch", "serialization._open_zipfile_writer_file.__init__", 1, "name", _REPLACE),
    ("torch", "jit._script.RecursiveScriptModule.save", 1, "f", _REPLACE),
    ("torch", "UntypedStorage.from_file", 0, "filename", _READ),
    ("safetensors", "serialize_file", 1, "filename", _REPLACE),
    ("safetensors", "safe_open", 0, "filename", _READ),
    ("safetensors.torch", "serialize_file", 1, "filename", _REPLACE),
    ("safetensors.torch", "safe_open", 0, "filename", _READ),
    ("sqlite3", "connect", 0, "database", _UPDATE),
    ("sqlite3.dbapi2", "connect", 0, "database", _UPDATE),
)


def install(files: Files) -> None:
    place = Redirected(files.place, lambda original, *args: original(*args))
    for row in _NATIVE:
        import_hook.when_imported(row[0], functools.partial(_redirect, place, *row))


def _redirect(
    place: Callable[..., str], module: str, name: str, at: int, keyword: str, flags: int
) -> None:
    *path, attribute = name.split(".")
    try:
        owner = functools.reduce(getattr, path, sys.modules[module])
        original = getattr(owner, attribute)
    except AttributeError:  # another version of the library
        return

    def moved(given: Any) -> Any:
        is_path = isinstance(given, str | os.PathLike) and given not in ("", ":memory:")
        return place(given, flags) if is_path else given

    def redirected(*args: Any, **kwargs: Any) -> Any:
        kwargs = {key: moved(one) if key == keyword else one for key, one in kwargs.items()}
        return original(*(moved(one) if n == at else one for n, one in enumerate(args)), **kwargs)

    setattr(owner, attribute, staticmethod(redirected) if path and not at else redirected)

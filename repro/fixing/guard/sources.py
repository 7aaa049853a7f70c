"""Makes Python run an edited text under the name of the user's file, which stays as it is."""

from __future__ import annotations

import builtins
import io
import linecache
import os
import sys
import tokenize
from importlib.machinery import SourceFileLoader
from typing import Any


def install(edited: dict[str, bytes]) -> None:
    """`edited` is by real path."""
    for path, data in edited.items():
        with builtins.open(path, "wb") as file:  # the overlay takes it
            file.write(data)
    linecache.clearcache()
    sys.dont_write_bytecode = True
    cached = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> Any:
        data = edited.get(os.path.realpath(loader.path))
        return cached(loader, name) if data is None else loader.source_to_code(data, loader.path)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
    vars(io)["open_code"] = lambda path: builtins.open(path, "rb")  # noqa: SIM115
    vars(tokenize)["_builtin_open"] = builtins.open  # for tracebacks

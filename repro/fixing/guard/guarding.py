"""Puts the guards on this process for good, and on the workers that it spawns."""

from __future__ import annotations

import multiprocessing.spawn
import os
import tempfile
from typing import Any, NamedTuple

from repro.fixing.guard import landlock, libraries, redirecting, refusing, sources
from repro.fixing.guard.overlay import Overlay


class Guard(NamedTuple):
    folder: str  # this trial's, inside `free`
    free: str
    edited: dict[str, bytes]
    is_restricted: bool = False

    def install(self) -> None:
        guard = self._replace(is_restricted=self.is_restricted or landlock.restrict(self.free))
        overlay = Overlay(self.folder, self.free)
        files = redirecting.Files(overlay)
        files.install()
        libraries.install(files)
        refusing.install(overlay, may_start_programs=guard.is_restricted)
        sources.install(self.edited)
        _keep_temporary_files_in(self.folder)
        _follow_spawn(guard)


def _keep_temporary_files_in(folder: str) -> None:
    """Native code is often given these, as for a socket, so they must be where they seem to be."""
    sanitized = vars(tempfile)["_sanitize_params"]

    def sanitize(prefix: Any, suffix: Any, where: Any) -> Any:
        if where is None:
            where = os.fsencode(folder) if bytes in (type(prefix), type(suffix)) else folder
        return sanitized(prefix, suffix, where)

    vars(tempfile)["_sanitize_params"] = sanitize


class _Installer(NamedTuple):
    guard: Guard

    def __reduce__(self) -> tuple[Any, ...]:
        return Guard.install, (self.guard,)


def _follow_spawn(guard: Guard) -> None:
    """A spawned worker unpickles this before it imports the program."""
    prepared = multiprocessing.spawn.get_preparation_data
    vars(multiprocessing.spawn)["get_preparation_data"] = lambda name: {
        **prepared(name),
        "guard": _Installer(guard),
    }

"""Refuses a change that went round the overlay, as through `io.FileIO` or an earlier import."""

from __future__ import annotations

import errno
import os
import sys
from typing import Any

from repro.fixing.guard import redirecting
from repro.fixing.guard.overlay import Overlay

# Python's audit events, each with the positions of the paths that it changes.
_CHANGES = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.utime"), (0,)),
    **dict.fromkeys(("os.chmod", "os.chown", "os.setxattr", "os.removexattr"), (0,)),
    **dict.fromkeys(("os.rename", "os.link"), (0, 1)),
    "os.symlink": (1,),
    "sqlite3.connect": (0,),
    "open": (0,),
}
_STARTS = ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn")
_HARMLESS = ("", ":memory:", os.devnull)


def install(overlay: Overlay, *, may_start_programs: bool) -> None:
    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _STARTS and not may_start_programs:
            raise PermissionError(errno.EPERM, "a trial may not start another program here")
        if event not in _CHANGES or redirecting.is_inside():
            return
        if event == "open" and not arguments[2] & redirecting.WRITING:
            return
        for path in (arguments[at] for at in _CHANGES[event]):
            if not (isinstance(path, int) or _is_free(overlay, os.fsdecode(path))):
                raise PermissionError(errno.EPERM, "a trial may not change this file", path)

    sys.addaudithook(hook)


def _is_free(overlay: Overlay, path: str) -> bool:
    return path in _HARMLESS or overlay.is_free(os.path.normpath(path))

"""Turns sites into the places of a finding, and into words."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence

from repro.tracing.finding import Location, Place, Role
from repro.tracing.stack import sites, source
from repro.tracing.stack.sites import Frame, Site


def place(
    role: Role, label: str, site: Site | None, frame: Frame | None = None, module: str | None = None
) -> Place | None:
    """The place at `frame`, or else at the innermost line of the user's."""
    frames = site.frames() if site else []
    users = [one for one in frames if sites.is_users(one.file)]
    frame = frame or next(iter(users), None)
    if frame is None:
        return None
    outer = users[users.index(frame) + 1 :] if frame in users else []
    caller = next((one for one in outer if (one.file, one.line) != (frame.file, frame.line)), None)
    inner = frames[: frames.index(frame)] if users and frame == users[0] else []
    library = next((one for one in inner if _is_worth_showing(one)), None)
    inside, called_from = (location(one) if one else None for one in (library, caller))
    return Place(role, label, location(frame), module, inside, called_from)


def location(frame: Frame) -> Location:
    cell = _cell(frame.file)
    return Location(frame.file, frame.line, frame.code.co_name, source.text(frame), cell)


def line(where: Site | Frame | None) -> str:
    """For a sentence: "line 12" in the program's own file, and "model.py:12" in another."""
    frame = where.user_frame() if isinstance(where, Site) else where
    if frame is None:
        return "a line inside a library"
    if frame.file == getattr(sys.modules.get("__main__"), "__file__", None):
        return f"line {frame.line}"
    return f"{_cell(frame.file) or os.path.basename(frame.file)}:{frame.line}"


def listed(items: Sequence[str], most: int = 4) -> str:
    items = list(dict.fromkeys(items))
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def _is_worth_showing(frame: Frame) -> bool:
    """Torch's own layers say nothing that the module's name does not."""
    return not (sites.is_torchs(frame.file) or frame.file.startswith("<") or _is_runner(frame))


def _is_runner(frame: Frame) -> bool:
    return sites.file_is(frame.file, "/contextlib.py") or sites.file_is(frame.file, "/runpy.py")


def _cell(file: str) -> str | None:
    get_shell: Callable[[], object] = getattr(sys.modules.get("IPython"), "get_ipython", type(None))
    label = getattr(getattr(get_shell(), "compile", None), "format_code_name", lambda _: None)(file)
    return " ".join(label) if label else None

"""Turns sites into the steps of a finding."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence

from repro.tracing.finding import Finding, Place, Step
from repro.tracing.stack import sites, source
from repro.tracing.stack.sites import Frame, Site

BLIND_SPOTS = (
    "The tracer cannot see into compiled code, TorchScript, C++ extensions, a daemon thread, "
    "another process, or what ran before tracing began."
)


def step(
    label: str, site: Site | None, frame: Frame | None = None, module: str | None = None
) -> Step | None:
    """The step at `frame`, or else at the innermost line of the user's."""
    if site is None:
        return None
    frames = site.frames()
    users = [one for one in frames if sites.is_users(one.file)]
    frame = frame or next(iter(users), None)
    if frame is None:
        return None
    outer = users[users.index(frame) + 1 :] if frame in users else []
    caller = next((one for one in outer if (one.file, one.line) != (frame.file, frame.line)), None)
    inner = frames[: frames.index(frame)] if users and frame == users[0] else []
    library = next((one for one in inner if _is_worth_showing(one)), None)
    return Step(label, place(frame), module, library and place(library), caller and place(caller))


def finding(
    entry: str, cause: str | None, steps: Sequence[Step | None], fault: Step | None, **said: str
) -> Finding:
    found = Finding(entry, cause, [one for one in steps if one], fault)
    found.seen, found.inferred = said.get("seen", ""), said.get("inferred", "")
    found.unseen = said.get("unseen", "" if fault else BLIND_SPOTS)
    return found


def place(frame: Frame) -> Place:
    return Place(frame.file, frame.line, frame.code.co_name, source.text(frame), _cell(frame.file))


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - 4} more" if len(names) > 4 else ""
    return ", ".join(names[:4]) + more


def _is_worth_showing(frame: Frame) -> bool:
    """Torch's own layers say nothing that the module's name does not."""
    return not (sites.is_torchs(frame.file) or frame.file.startswith("<") or _is_runner(frame))


def _is_runner(frame: Frame) -> bool:
    return sites.file_is(frame.file, "/contextlib.py") or sites.file_is(frame.file, "/runpy.py")


def _cell(file: str) -> str | None:
    get_shell: Callable[[], object] = getattr(sys.modules.get("IPython"), "get_ipython", type(None))
    label = getattr(getattr(get_shell(), "compile", None), "format_code_name", lambda _: None)(file)
    return " ".join(label) if label else None

"""Takes the tracer's frames out of tracebacks."""

from __future__ import annotations

import os
from collections.abc import Iterator
from types import FrameType, TracebackType

from repro.tracing.stack import sites

_RELAY = "handle_torch_function"
_HANDLER = "__torch_function__"
_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep
_RUNNER = os.path.join(_FOLDER, "launch", "program.py")


def chain(error: BaseException) -> Iterator[BaseException]:
    """The error, then those that it wraps or was raised while handling."""
    seen: set[int] = set()
    waiting: list[BaseException | None] = [error]
    while waiting:
        link = waiting.pop()
        if link is not None and id(link) not in seen:
            seen.add(id(link))
            yield link
            members = link.exceptions if "ExceptionGroup" in type(link).__name__ else ()  # type: ignore[attr-defined]
            waiting += [link.__context__, link.__cause__, *members]


def entries(error: BaseException) -> list[TracebackType]:
    found, entry = [], error.__traceback__
    while entry is not None:
        found.append(entry)
        entry = entry.tb_next
    return found


def frames(error: BaseException) -> list[FrameType]:
    """Outermost first. A traceback begins only where the error has got to so far."""
    return [*_callers(error), *(entry.tb_frame for entry in entries(error))]


def raised_at(error: BaseException) -> sites.Site:
    stack = [(frame.f_code, frame.f_lasti) for frame in _callers(error)]
    stack += [(entry.tb_frame.f_code, entry.tb_lasti) for entry in entries(error)]
    return sites.Site("", stack[::-1])


def _callers(error: BaseException) -> list[FrameType]:
    return sites.running_frames(error.__traceback__.tb_frame)[:-1] if error.__traceback__ else []


def clean(error: BaseException) -> None:
    for link in chain(error):
        kept: list[TracebackType] = []
        for entry in entries(link):
            code = entry.tb_frame.f_code
            if not sites.is_ours(code):
                kept.append(entry)
            elif code.co_name == _HANDLER and kept and kept[-1].tb_frame.f_code.co_name == _RELAY:
                del kept[-2:]  # a torch function that handed itself to the mode runs twice
        for entry, following in zip(kept, [*kept[1:], None], strict=False):
            entry.tb_next = following
        link.__traceback__ = kept[0] if kept else None


def clean_listing(listing: list[str]) -> None:
    """The same for the formatted stack that anomaly mode keeps with each node."""
    kept: list[str] = []
    for entry in listing:
        heading = entry.partition("\n")[0]
        if _RUNNER in heading:
            kept.clear()
        elif _FOLDER not in heading and not heading.endswith(sites.STAND_IN):
            kept.append(entry)
        elif heading.endswith(_HANDLER) and kept and f"in {_RELAY}\n" in kept[-1]:
            del kept[-2:]
    listing[:] = kept

"""Calls torch from a frame that has the caller's file, line and module name.

Python credits a warning to the calling frame, and filters and counts warnings by it. Without
a stand-in, every warning from torch would name the tracer and repeats would be dropped.
"""

from __future__ import annotations

import builtins
import os
from collections.abc import Callable
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple

from repro.tracing.stack import sites

# On one line, so that the line of the call is the code's first.
_TEMPLATE = (lambda func, args, kwargs: func(*args, **kwargs)).__code__
_HOUSEKEEPING = tuple(
    os.path.join("torch", *path.split("/")) for path in ("optim/", "nn/utils/clip_grad", "amp/grad")
)


class Caller(NamedTuple):
    call: Callable[..., Any]
    is_users: bool
    is_housekeeping: bool  # an optimizer's own arithmetic: only its writes to parameters matter
    code: CodeType  # held, so that its id stays its own


known: dict[tuple[int, int], Caller] = {}
_namespaces: dict[str, dict[str, Any]] = {}


def learn(frame: FrameType) -> Caller:
    if len(known) > 20_000:  # a program that compiles new code for ever
        known.clear()
        _namespaces.clear()
    code, file = frame.f_code, frame.f_code.co_filename
    stand_in = _TEMPLATE.replace(
        co_filename=file, co_firstlineno=frame.f_lineno or 1, co_name=sites.STAND_IN
    )
    namespace = _namespaces.setdefault(file, {"__name__": frame.f_globals.get("__name__", "")})
    namespace["__builtins__"] = builtins  # C++ imports through the calling frame's
    housekeeping = any(part in file for part in _HOUSEKEEPING) and code.co_name != "zero_grad"
    caller = Caller(FunctionType(stand_in, namespace), sites.is_users(file), housekeeping, code)
    known[id(code), frame.f_lasti] = caller
    return caller

"""What a checkpointed function could see in forward, to compare with what it sees in backward."""

from __future__ import annotations

import inspect
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from torch import Tensor, nn

from repro.tracing.recording.recorder import Recorder
from repro.tracing.stack import sites
from repro.tracing.stack.sites import Site

KEY = "repro.checkpoint"
_PLAIN = (bool, int, float, str, type(None))
_SIZED = (list, dict, deque, set)


@dataclass(slots=True)
class Checkpoint:
    """Lives on torch's own record of the call, which holds the function and its arguments too."""

    site: Site
    function: Any
    owner: object
    objects: dict[str, object]  # the arguments that are no tensors, by their parameters' names
    in_forward: dict[str, object]

    def state(self) -> dict[str, object]:
        """Flags, counters and the lengths of containers, one attribute deep."""
        state = {}
        for name, value in (*_outer_variables(self.function), *self.objects.items()):
            state[name] = _summary(value)
        for name, value in (("self", self.owner), *self.objects.items()):
            for attribute, held in getattr(value, "__dict__", {}).items():
                if not attribute.endswith(("_hooks", "_called", "_kwargs")):
                    state[f"{name}.{attribute}"] = _summary(held)
        return state


def begun(recorder: Recorder, record: object) -> None:
    frames = reversed(sites.running_frames(sys._getframe()))
    given = next((f for f in frames if f.f_code.co_name.startswith("_checkpoint_without")), None)
    if given is None:
        return
    function, owner = _function(given.f_locals.get("fn"))
    code = getattr(function, "__code__", None)
    named = code.co_varnames[owner is not None : code.co_argcount] if code else ()
    arguments = dict(zip(named, given.f_locals.get("args", ()), strict=False))
    arguments.update(given.f_locals.get("kwargs", {}))
    objects = {name: value for name, value in arguments.items() if not isinstance(value, Tensor)}
    checkpoint = Checkpoint(sites.here("checkpoint"), function, owner, objects, {})
    checkpoint.in_forward = checkpoint.state()
    setattr(record, KEY, checkpoint)
    for listener in recorder.close_listeners:
        listener.checkpointed(record, function)


def _function(called: Any) -> tuple[object, object]:
    called = getattr(called, "func", called)  # a partial
    owner = called if isinstance(called, nn.Module) else getattr(called, "__self__", None)
    if isinstance(owner, nn.Module) and (called is owner or "call" in called.__name__):
        called = type(owner).forward
    return inspect.unwrap(getattr(called, "__func__", called)), owner


def _outer_variables(function: Any) -> Iterator[tuple[str, object]]:
    if inspect.isfunction(function):
        code, shared = function.__code__, function.__globals__
        yield from ((name, shared[name]) for name in code.co_names if name in shared)
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            with suppress(ValueError):  # not assigned yet
                yield name, cell.cell_contents


def _summary(value: Any) -> object:
    if type(value) in _SIZED:
        return f"of length {len(value)}"
    if type(value) is Tensor and not value.is_nested:
        return f"of shape {list(value.shape)}"
    return repr(value)[:40] if type(value) in _PLAIN else None

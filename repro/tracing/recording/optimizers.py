"""Records a step or a `zero_grad()` of torch's own optimizers as one event.

Seen one by one, their dozen small operations for each parameter would be most of the tracer's cost.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch.compiler import is_dynamo_compiling
from torch.optim import Optimizer

from repro.tracing.recording import mode as modes
from repro.tracing.recording.events import parameters_of
from repro.tracing.recording.mode import Mode
from repro.tracing.recording.recorder import Recorder, Versions
from repro.tracing.stack import sites

Function = Callable[..., Any]
# Not LBFGS, which writes between the calls of its closure.
_STEPPED_WHOLE = [
    "SGD",
    "Adam",
    "AdamW",
    "Adamax",
    "NAdam",
    "RAdam",
    "RMSprop",
    "Adagrad",
    "Adadelta",
    "Adafactor",
]


def stepped_whole() -> list[type]:
    kinds = (getattr(torch.optim, name, object) for name in _STEPPED_WHOLE)
    return [kind for kind in kinds if "step" in vars(kind)]


def unwrap_hooked(kind: type[Optimizer], ours: Function, original: Function) -> None:
    """The first instance of a class wraps its `step` for the hooks, ours included."""
    if getattr(vars(kind).get("step"), "__wrapped__", None) is ours:
        kind.step = Optimizer.profile_hook_step(original)
        kind.step.hooked = True
    for subclass in kind.__subclasses__():
        unwrap_hooked(subclass, ours, original)


def step(mode: Mode, original: Function) -> Function:
    @functools.wraps(original)
    def step(self: Optimizer, closure: Function | None = None, **kwargs: Any) -> Any:
        if is_dynamo_compiling() or not modes.is_watching(mode):
            return original(self, closure, **kwargs) if closure else original(self, **kwargs)
        versions: Versions = []

        def traced_closure() -> Any:
            assert closure
            modes.enter(mode)
            try:
                return closure()
            finally:
                modes.leave(mode)
                mode.recorder.guarded(_record_versions, self, versions)

        mode.recorder.guarded(_record_versions, self, versions)
        with modes.lifted(mode):
            result = original(self, *([traced_closure] if closure else []), **kwargs)
        mode.recorder.guarded(_record_stepped, mode.recorder, versions, sites.here("step"))
        return result

    return step


def zero_grad(mode: Mode, original: Function) -> Function:
    @functools.wraps(original)
    def zero_grad(self: Optimizer, *args: Any, **kwargs: Any) -> Any:
        if is_dynamo_compiling() or not modes.is_watching(mode):
            return original(self, *args, **kwargs)
        with modes.lifted(mode):
            result = original(self, *args, **kwargs)
        mode.recorder.guarded(_record_cleared, mode.recorder, self)
        return result

    return zero_grad


def _record_versions(optimizer: Optimizer, versions: Versions) -> None:
    versions[:] = [(p, p._version) for p in parameters_of(optimizer) if not p.is_inference()]


def _record_stepped(recorder: Recorder, versions: Versions, site: sites.Site) -> None:
    """In a loop, a step only carries on each parameter's last write."""
    others, leaves = [], recorder.leaves.table
    same_call = None
    for parameter, before in versions:
        leaf = leaves.get(id(parameter))
        write = leaf.stepped if leaf else None
        if write and write.site is not same_call and write.site.stack == site.stack:
            same_call = write.site
        if leaf and write and write.site is same_call and write.after == before:
            if (after := parameter._version) != before:
                write.site, write.after, leaf.written = site, after, site.tick
        else:
            others.append((parameter, before))
    recorder.wrote(others, site, (), {})
    for parameter, _ in others:
        leaf, history = leaves.get(id(parameter)), recorder.writes.to(parameter)
        if leaf and history and history.writes[-1].site is site:
            leaf.stepped = history.writes[-1]


def _record_cleared(recorder: Recorder, optimizer: Optimizer) -> None:
    site = sites.here("zero_grad")
    for parameter in parameters_of(optimizer):
        recorder.leaves.of(parameter).cleared = site

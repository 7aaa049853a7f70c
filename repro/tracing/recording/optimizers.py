"""Records a step or a `zero_grad()` of torch's own optimizers as one event.

Seen one by one, their dozen small operations for each parameter would be most of the tracer's cost.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import torch
from torch.compiler import is_dynamo_compiling

from repro.tracing.recording import mode as modes
from repro.tracing.recording.mode import Mode
from repro.tracing.recording.recorder import Recorder, Versions
from repro.tracing.recording.replacing import replace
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


def install(mode: Mode, undo: ExitStack) -> None:
    for name in _STEPPED_WHOLE:
        kind = getattr(torch.optim, name, object)
        if "step" in vars(kind):
            replace(undo, kind, "step", _step(mode, kind.step))  # type: ignore[union-attr]
    base = torch.optim.Optimizer
    replace(undo, base, "zero_grad", _zero_grad(mode, base.zero_grad))


def parameters_of(optimizer: Any) -> list[Any]:
    return [parameter for group in optimizer.param_groups for parameter in group["params"]]


def _step(mode: Mode, original: Function) -> Function:
    @functools.wraps(original)
    def step(self: Any, closure: Function | None = None, **kwargs: Any) -> Any:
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
                mode.recorder.guarded(_note_versions, self, versions)

        mode.recorder.guarded(_note_versions, self, versions)
        with modes.lifted(mode):
            result = original(self, *([traced_closure] if closure else []), **kwargs)
        mode.recorder.guarded(_note_stepped, mode.recorder, versions, sites.here("step"))
        return result

    return step


def _zero_grad(mode: Mode, original: Function) -> Function:
    @functools.wraps(original)
    def zero_grad(self: Any, *args: Any, **kwargs: Any) -> Any:
        if is_dynamo_compiling() or not modes.is_watching(mode):
            return original(self, *args, **kwargs)
        with modes.lifted(mode):
            result = original(self, *args, **kwargs)
        mode.recorder.guarded(_note_cleared, mode.recorder, self)
        return result

    return zero_grad


def _note_versions(optimizer: Any, versions: Versions) -> None:
    versions[:] = [(p, p._version) for p in parameters_of(optimizer) if not p.is_inference()]


def _note_stepped(recorder: Recorder, versions: Versions, site: sites.Site) -> None:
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


def _note_cleared(recorder: Recorder, optimizer: Any) -> None:
    site = sites.here("zero_grad")
    for parameter in parameters_of(optimizer):
        recorder.leaves.of(parameter).cleared = site

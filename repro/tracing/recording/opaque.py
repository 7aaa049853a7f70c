"""Code that runs without the mode, and is recorded as one operation."""

from __future__ import annotations

import functools
import inspect
import sys
from collections.abc import Callable
from types import FrameType, FunctionType
from typing import Any

import torch
from torch import nn
from torch.compiler import is_dynamo_compiling

from repro.tracing.recording import mode as modes
from repro.tracing.recording.mode import Mode
from repro.tracing.recording.operations import COMPILED
from repro.tracing.recording.recorder import Args, Kwargs, Recorder
from repro.tracing.stack import sites

Function = Callable[..., Any]


def _call_unseen(
    mode: Mode, name: str, module: object, call: Function, args: Args, kwargs: Kwargs
) -> object:
    recorder = mode.recorder
    with modes.lifted(mode) as traced:
        if traced and name == COMPILED:
            recorder.compiled = sites.here(name)
        try:
            result = call(*args, **kwargs)
        except Exception as error:
            if traced:
                recorder.raised(error)
            raise
    if traced:
        recorder.guarded(record_whole, recorder, name, module, (args, kwargs), result)
    return result


def record_whole(
    recorder: Recorder, name: str, module: object, given: Args, result: object
) -> None:
    if not (torch._C._are_functorch_transforms_active() or torch._C._is_tracing()):
        weights = list(module.parameters()) if isinstance(module, nn.Module) else []
        recorder.computed(name, sys._getframe(), (*given, weights), {}, result)


def attention_forward(mode: Mode, original: Function) -> Function:
    """These layers refuse their fast path under any mode, and it gives other values at padding."""
    compiling, call_unseen = is_dynamo_compiling, _call_unseen

    def forward(self: nn.Module, *args: object, **kwargs: object) -> object:
        if self.training or compiling():
            return original(self, *args, **kwargs)
        return call_unseen(mode, "forward", self, original, (self, *args), kwargs)

    # TorchScript takes the source from `__wrapped__`, but looks its names up in these globals.
    scriptable = FunctionType(forward.__code__, original.__globals__, closure=forward.__closure__)
    return functools.wraps(original)(scriptable)


def compile_(mode: Mode, original: Function) -> Function:
    """Keeps the mode out of compiled code, so that Dynamo builds the graphs it always would."""

    def unseen(compiled: Function, module: object) -> Function:
        @functools.wraps(compiled)
        def call(*args: object, **kwargs: object) -> object:
            if is_dynamo_compiling():
                return compiled(*args, **kwargs)
            return _call_unseen(mode, COMPILED, module, compiled, args, kwargs)

        return call

    @functools.wraps(original)
    def compile(model: Any = None, **options: Any) -> Any:
        if is_dynamo_compiling():
            return original(model, **options)
        if model is None:
            return functools.partial(compile, **options)
        eager = mode.recorder.eager and not _needs_dynamo(sys._getframe(1))
        compiled = original(model, **options)
        if compiled is model or inspect.isclass(compiled):
            return compiled
        if not isinstance(compiled, nn.Module):
            return model if eager else unseen(compiled, getattr(model, "__self__", None))
        # Even when eager, the wrapper stays: the keys of a `state_dict` depend on it.
        compiled.forward = model.__call__ if eager else unseen(compiled.forward, model)
        return compiled

    return compile


def _needs_dynamo(caller: FrameType) -> bool:
    """`torch.cond` and `flex_attention` compile themselves, and have no other way to run."""
    file = caller.f_code.co_filename
    return sites.is_torchs(file) and not sites.file_is(file, "nn/modules/module.py")

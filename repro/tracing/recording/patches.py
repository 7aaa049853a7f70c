"""What the mode cannot see or must not touch. Every change here is undone when tracing ends."""

from __future__ import annotations

import functools
import inspect
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack
from types import FunctionType
from typing import Any

import torch
from torch import nn
from torch.compiler import is_dynamo_compiling

from repro.tracing.recording import mode as modes
from repro.tracing.recording.cuts import OPAQUE
from repro.tracing.recording.mode import Mode
from repro.tracing.recording.recorder import Recorder
from repro.tracing.recording.records import Built
from repro.tracing.recording.replacing import replace
from repro.tracing.stack import sites

Function = Callable[..., Any]
# These refuse their fast path under any mode, and it gives other values at padded positions.
_FAST_PATHS = (nn.TransformerEncoder, nn.TransformerEncoderLayer, nn.MultiheadAttention)


def install(mode: Mode, undo: ExitStack) -> None:
    recorder = mode.recorder
    for layer in _FAST_PATHS:
        replace(undo, layer, "forward", _unseen_in_eval(mode, layer.forward))
    for layer in _in_place_layers():
        replace(undo, layer, "__init__", followed_by(recorder, layer.__init__, _built))
    entering = torch.inference_mode.__enter__
    replace(undo, torch.inference_mode, "__enter__", followed_by(recorder, entering, _inference))
    legacy = type(torch.autograd.Variable)
    replace(undo, legacy, "__call__", _variable(recorder))
    replace(undo, torch, "compile", _compile_unseen(mode, torch.compile))
    replace(undo, torch.utils, "swap_tensors", _swap(recorder, torch.utils.swap_tensors))
    starting = threading.Thread._bootstrap_inner  # type: ignore[attr-defined]
    replace(undo, threading.Thread, "_bootstrap_inner", _traced_thread(mode, starting))
    register = nn.modules.module.register_module_parameter_registration_hook
    undo.callback(register(hook(recorder, _registered)).remove)


def hook(recorder: Recorder, action: Function) -> Function:
    def call(*args: Any) -> None:
        if not (is_dynamo_compiling() or modes.is_inside_compiled()):
            recorder.guarded(action, recorder, *args)

    modes.keep_from_dynamo(call.__code__)
    return call


def followed_by(recorder: Recorder, method: Function, action: Function) -> Function:
    noted = hook(recorder, action)

    @functools.wraps(method)
    def call(self: Any, *args: Any, **kwargs: Any) -> Any:
        result = method(self, *args, **kwargs)
        if not is_dynamo_compiling():
            noted(self)
        return result

    return call


def _in_place_layers() -> list[Any]:
    families = (nn.modules.activation, nn.modules.dropout)
    classes = [item for family in families for item in vars(family).values()]
    return [
        item
        for item in classes
        if inspect.isclass(item)
        and inspect.isfunction(vars(item).get("__init__"))
        and "inplace" in inspect.signature(item.__init__).parameters
    ]


def _built(recorder: Recorder, layer: Any) -> None:
    if layer.inplace:
        recorder.built.attach(layer, Built(sites.here()))


def _inference(recorder: Recorder, context: Any) -> None:
    if context.mode:
        recorder.grad_mode.inference = sites.here("inference_mode")


def _registered(recorder: Recorder, module: Any, name: str, parameter: Any) -> None:
    if parameter is None:
        return
    site = sites.here()
    leaf = recorder.leaves.of(parameter)
    leaf.made = leaf.made or site
    if not parameter.requires_grad:
        leaf.frozen = leaf.frozen or site
    earlier = module._parameters.get(name)
    if earlier is not None and earlier is not parameter:
        recorder.leaves.of(earlier).replaced = site


def _call_unseen(mode: Mode, name: str, module: Any, call: Function, args: Any, kwargs: Any) -> Any:
    """Runs `call` without the mode, and records the whole of it as one operation."""
    with modes.lifted(mode) as traced:
        result = call(*args, **kwargs)
    if traced:
        mode.recorder.guarded(_record_whole, mode.recorder, name, module, (args, kwargs), result)
    return result


def _record_whole(recorder: Recorder, name: str, module: Any, given: Any, result: Any) -> None:
    if name == OPAQUE:
        recorder.compiled = sites.here(name)
    if not (torch._C._are_functorch_transforms_active() or torch._C._is_tracing()):
        weights = list(module.parameters()) if isinstance(module, nn.Module) else []
        recorder.computed(name, sys._getframe(), (*given, weights), {}, result)


def _unseen_in_eval(mode: Mode, original: Any) -> Function:
    compiling, call_unseen = is_dynamo_compiling, _call_unseen

    def forward(self: Any, *args: Any, **kwargs: Any) -> Any:
        if self.training or compiling():
            return original(self, *args, **kwargs)
        return call_unseen(mode, "forward", self, original, (self, *args), kwargs)

    # TorchScript takes the source from `__wrapped__`, but looks its names up in these globals.
    scriptable = FunctionType(forward.__code__, original.__globals__, closure=forward.__closure__)
    return functools.wraps(original)(scriptable)


def _compile_unseen(mode: Mode, original: Function) -> Function:
    """Keeps the mode out of compiled code, so that Dynamo builds the graphs it always would."""

    def unseen(compiled: Function, module: Any) -> Function:
        @functools.wraps(compiled)
        def call(*args: Any, **kwargs: Any) -> Any:
            if is_dynamo_compiling():
                return compiled(*args, **kwargs)
            return _call_unseen(mode, OPAQUE, module, compiled, args, kwargs)

        return call

    @functools.wraps(original)
    def compile(model: Any = None, **options: Any) -> Any:
        if is_dynamo_compiling():
            return original(model, **options)
        if model is None:
            return functools.partial(compile, **options)
        compiled = original(model, **options)
        if compiled is model or inspect.isclass(compiled):
            return compiled
        if not isinstance(compiled, nn.Module):
            return unseen(compiled, getattr(model, "__self__", None))
        compiled.forward = unseen(compiled.forward, model)
        return compiled

    return compile


def _variable(recorder: Recorder) -> Function:
    """`Variable(tensor)` detaches, without telling any mode."""

    def call(cls: type, *args: Any, **kwargs: Any) -> Any:
        result = type.__call__(cls, *args, **kwargs)
        if not (is_dynamo_compiling() or modes.is_inside_compiled()):
            recorder.guarded(_record_whole, recorder, "Variable", None, args, result)
        return result

    return call


def _swap(recorder: Recorder, original: Function) -> Function:
    """`swap_tensors` refuses a tensor to which there is a weak reference."""

    @functools.wraps(original)
    def swap_tensors(t1: Any, t2: Any) -> Any:
        for table in (recorder.leaves.table, recorder.cuts.notes):
            table.release(t1)
            table.release(t2)
        return original(t1, t2)

    return swap_tensors


def _traced_thread(mode: Mode, original: Function) -> Function:
    def start(thread: threading.Thread) -> None:
        # Python kills a daemon at exit wherever it is, and inside a mode that aborts the process.
        if not thread.daemon:
            modes.enter(mode)
        try:
            original(thread)
        finally:
            modes.leave(mode)

    return start

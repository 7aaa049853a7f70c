"""Wrappers for what the mode cannot see: constructors, hooks and new threads."""

from __future__ import annotations

import functools
import inspect
import threading
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.compiler import is_dynamo_compiling
from torch.optim import Optimizer

from repro.tracing.recording import graph
from repro.tracing.recording import mode as modes
from repro.tracing.recording.mode import Mode
from repro.tracing.recording.opaque import record_whole
from repro.tracing.recording.recorder import Recorder
from repro.tracing.recording.records import Built, CutKind
from repro.tracing.stack import sites

Function = Callable[..., Any]


def hook(recorder: Recorder, action: Function) -> Function:
    def call(*args: object) -> None:
        if not (is_dynamo_compiling() or modes.is_inside_compiled()):
            recorder.guarded(action, recorder, *args)

    modes.keep_from_dynamo(call.__code__)
    return call


def followed_by(action: Callable[[Recorder, Any], None]) -> Callable[[Mode, Function], Function]:
    """Makes a wrapper that runs a method, and then `action` on its object."""

    def wrap(mode: Mode, method: Function) -> Function:
        record = hook(mode.recorder, action)

        @functools.wraps(method)
        def call(self: object, *args: object, **kwargs: object) -> object:
            result = method(self, *args, **kwargs)
            if not is_dynamo_compiling():
                record(self)
            return result

        return call

    return wrap


def in_place_layers() -> list[type]:
    families = (nn.modules.activation, nn.modules.dropout)
    classes = [item for family in families for item in vars(family).values()]
    return [
        item
        for item in classes
        if inspect.isclass(item)
        and inspect.isfunction(vars(item).get("__init__"))
        and "inplace" in inspect.signature(item.__init__).parameters
    ]


def built(recorder: Recorder, owner: object) -> None:
    recorder.built.attach(owner, Built(sites.here()))


def layer_built(recorder: Recorder, layer: nn.Module) -> None:
    if layer.inplace:
        built(recorder, layer)


def optimizer_built(recorder: Recorder, optimizer: Optimizer) -> None:
    built(recorder, optimizer)
    for listener in recorder.listeners:
        listener.optimizer_built(optimizer)


def before_step(recorder: Recorder, optimizer: Optimizer, *_: object) -> None:
    for listener in recorder.listeners:
        listener.before_step(optimizer)


def after_step(recorder: Recorder, optimizer: Optimizer, *_: object) -> None:
    recorder.is_stepping = True
    try:
        for listener in recorder.listeners:
            listener.after_step(optimizer)
    finally:
        recorder.is_stepping = False


def ddp_built(recorder: Recorder, wrapper: nn.Module) -> None:
    built(recorder, wrapper)
    recorder.wrappers.add(wrapper)


def function_context(mode: Mode, _: Function) -> Function:
    """`Function.apply` tells no mode, but it makes its `ctx`, which is the node, in Python."""

    def __init__(self: object) -> None:
        if not is_dynamo_compiling() and modes.is_watching(mode):
            setattr(self, graph.MADE, sites.here("apply"))
            if mode.recorder.close_listeners:
                mode.recorder.guarded(_applied, mode.recorder, self)

    modes.keep_from_dynamo(__init__.__code__)
    return __init__


def _applied(recorder: Recorder, node: graph.Node) -> None:
    for listener in recorder.close_listeners:
        listener.function_applied(node)


def parameter(mode: Mode, original: Function) -> Function:
    """`nn.Parameter(tensor)` detaches, without telling any mode."""
    record = hook(mode.recorder, _wrapped_in_parameter)

    @functools.wraps(original)
    def __new__(cls: type, data: Tensor | None = None, requires_grad: bool = True) -> Tensor:
        made = original(cls, data, requires_grad)
        if not is_dynamo_compiling() and type(data) is Tensor:
            record(data, made)
        return made

    return staticmethod(__new__)


def _wrapped_in_parameter(recorder: Recorder, data: Tensor, made: Tensor) -> None:
    if data.requires_grad and not data.is_leaf and made.requires_grad:
        cut = recorder.cuts.cut(CutKind.COPY, sites.here("Parameter"), [data])
        leaf = recorder.leaves.of(made)
        leaf.made, leaf.cuts = cut.site, (cut,)
        recorder.cuts.join(leaf.cuts, None)


def inference_entered(recorder: Recorder, context: torch.inference_mode) -> None:
    if context.mode:
        recorder.grad_mode.inference = sites.here("inference_mode")


def registered(recorder: Recorder, module: nn.Module, name: str, parameter: Tensor) -> None:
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


def variable(mode: Mode, _: Function) -> Function:
    """`Variable(tensor)` detaches, without telling any mode."""

    def call(cls: type, *args: object, **kwargs: object) -> object:
        result = type.__call__(cls, *args, **kwargs)
        if not (is_dynamo_compiling() or modes.is_inside_compiled()):
            mode.recorder.guarded(record_whole, mode.recorder, "Variable", None, args, result)
        return result

    return call


def swap_tensors(mode: Mode, original: Function) -> Function:
    """`swap_tensors` refuses a tensor to which there is a weak reference."""

    @functools.wraps(original)
    def swap_tensors(t1: Tensor, t2: Tensor) -> Any:
        for table in (mode.recorder.leaves.table, mode.recorder.cuts.tensors):
            table.release(t1)
            table.release(t2)
        return original(t1, t2)

    return swap_tensors


def thread_start(mode: Mode, original: Function) -> Function:
    def start(thread: threading.Thread) -> None:
        # Python kills a daemon at exit wherever it is, and inside a mode that aborts the process.
        if not thread.daemon:
            modes.enter(mode)
        try:
            original(thread)
        finally:
            modes.leave(mode)

    return start

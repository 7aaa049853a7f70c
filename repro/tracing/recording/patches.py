"""Every change that the recorder makes to torch and Python. Each is undone when tracing ends."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import Any, NamedTuple

import torch
import torch.utils.checkpoint
from torch import nn
from torch.optim import Optimizer
from torch.optim.optimizer import (
    register_optimizer_step_post_hook,
    register_optimizer_step_pre_hook,
)
from torch.utils.hooks import RemovableHandle

from repro.tracing.recording import checkpoints, opaque, optimizers, wrappers
from repro.tracing.recording.mode import Mode
from repro.tracing.recording.replacing import replace
from repro.tracing.recording.wrappers import followed_by

Function = Callable[..., Any]


class Wrap(NamedTuple):
    """Replaces one attribute of each owner."""

    name: str  # as docs/tracer.md lists it
    owners: Iterable[object]
    attribute: str
    wrapper: Callable[[Mode, Function], Function]
    after_undo: Callable[[Any, Function, Function], None] = lambda *_: None

    def install(self, mode: Mode, undo: ExitStack) -> None:
        for owner in self.owners:
            original = getattr(owner, self.attribute)
            ours = self.wrapper(mode, original)
            undo.callback(self.after_undo, owner, ours, original)
            replace(undo, owner, self.attribute, ours)


class Hook(NamedTuple):
    """Registers one of torch's global hooks."""

    register: Callable[[Function], RemovableHandle]
    action: Function

    @property
    def name(self) -> str:
        return self.register.__name__

    def install(self, mode: Mode, undo: ExitStack) -> None:
        handle = self.register(wrappers.hook(mode.recorder, self.action))
        # Inside a step hook, torch's table must not change. The hook then stays, and does nothing.
        undo.callback(lambda: mode.recorder.is_stepping or handle.remove())


_ATTENTION = (nn.TransformerEncoder, nn.TransformerEncoderLayer, nn.MultiheadAttention)

ALWAYS: tuple[Wrap | Hook, ...] = (
    Wrap("torch.compile", [torch], "compile", opaque.compile_),
    Wrap("MultiheadAttention.forward", _ATTENTION, "forward", opaque.attention_forward),
    Wrap("SGD.step", optimizers.stepped_whole(), "step", optimizers.step, optimizers.unwrap_hooked),
    Wrap("Optimizer.zero_grad", [Optimizer], "zero_grad", optimizers.zero_grad),
    Wrap("Optimizer.__init__", [Optimizer], "__init__", followed_by(wrappers.optimizer_built)),
    Wrap(
        "ReLU.__init__", wrappers.in_place_layers(), "__init__", followed_by(wrappers.layer_built)
    ),
    Wrap(
        "DistributedDataParallel.__init__",
        [nn.parallel.DistributedDataParallel],
        "__init__",
        followed_by(wrappers.ddp_built),
    ),
    Wrap(
        "inference_mode.__enter__",
        [torch.inference_mode],
        "__enter__",
        followed_by(wrappers.inference_entered),
    ),
    Wrap(
        "BackwardCFunction.__init__",
        [torch.autograd.function.BackwardCFunction],
        "__init__",
        wrappers.function_context,
    ),
    Wrap(
        "_CheckpointFrame.__init__",
        [torch.utils.checkpoint._CheckpointFrame],
        "__init__",
        followed_by(checkpoints.begun),
    ),
    Wrap("Parameter.__new__", [nn.Parameter], "__new__", wrappers.parameter),
    Wrap("Variable(...)", [type(torch.autograd.Variable)], "__call__", wrappers.variable),
    Wrap("torch.utils.swap_tensors", [torch.utils], "swap_tensors", wrappers.swap_tensors),
    Wrap("Thread._bootstrap_inner", [threading.Thread], "_bootstrap_inner", wrappers.thread_start),
    Hook(nn.modules.module.register_module_parameter_registration_hook, wrappers.registered),
)
FOR_LISTENERS: tuple[Wrap | Hook, ...] = (
    Wrap("Softmax.__init__", [nn.Softmax, nn.Sigmoid], "__init__", followed_by(wrappers.built)),
    Hook(register_optimizer_step_pre_hook, wrappers.before_step),
    Hook(register_optimizer_step_post_hook, wrappers.after_step),
)

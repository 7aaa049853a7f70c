"""Hears of each backward pass and optimizer step, and hands them to the checks."""

from __future__ import annotations

from contextlib import ExitStack
from typing import Any

import torch
from torch.optim import optimizer as optimizers

from repro.tracing.audit.nan_gradient import NanGradient
from repro.tracing.audit.not_in_optimizer import NotInOptimizer
from repro.tracing.audit.training import Training
from repro.tracing.audit.without_gradient import WithoutGradient
from repro.tracing.audit.zero_grad import ZeroGrad
from repro.tracing.finding import Finding
from repro.tracing.recording import graph, patches
from repro.tracing.recording.optimizers import parameters_of
from repro.tracing.recording.passes import BackwardCall
from repro.tracing.recording.recorder import Recorder
from repro.tracing.recording.replacing import replace
from repro.tracing.stack import sites

_FLAT = ("RoundBackward", "SignBackward", "FloorBackward", "CeilBackward", "TruncBackward")


class Auditor:
    def __init__(self, recorder: Recorder, undo: ExitStack) -> None:
        self._recorder = recorder
        self._training = Training(recorder)
        self._clearing = ZeroGrad(self._training)
        self._nans = NanGradient()
        self._starved = WithoutGradient(self._training)
        self._unheld = NotInOptimizer(self._training)
        self._step_began = 0
        recorder.listener, recorder.checks_values = self, True
        undo.callback(vars(recorder).update, listener=None, checks_values=False)
        building = patches.followed_by(recorder, torch.optim.Optimizer.__init__, self._built)
        replace(undo, torch.optim.Optimizer, "__init__", building)
        before, after = (patches.hook(recorder, one) for one in (self._stepping, self._stepped))
        undo.callback(optimizers.register_optimizer_step_pre_hook(before).remove)
        undo.callback(optimizers.register_optimizer_step_post_hook(after).remove)

    def notes(self) -> list[Finding]:
        """One note for each entry and line, those that spoil training most surely first."""
        found = [*self._nans.notes(), *self._clearing.notes()]
        found += [*self._unheld.notes(), *self._starved.notes()]
        unique: dict[object, Finding] = {}
        for note in found:
            note.is_note = True
            unique.setdefault((note.file, note.line), note)
        return [note for note in unique.values() if note.fault]

    def before_backward(self, running: BackwardCall) -> None:
        if running.record.site.op == "grad":
            return
        # The recorder's own walk stops at nodes that an earlier pass has marked.
        running.reached = []
        for node, site in graph.walk(running.roots):
            if type(node) is graph.AccumulateGrad:
                running.reached.append(node.variable)
            elif site and node.name().startswith(_FLAT):
                self._starved.flat(self._recorder.leaves.below(node), site)
        self._clearing.before_backward(running.reached, running.record.site)

    def after_backward(self, running: BackwardCall) -> None:
        if running.record.site.op != "grad":
            self._training.backward(running.reached, running.record.site)
            self._clearing.after_backward(running.reached)
        self._nans.after_backward(running, has_optimizer=self._training.has_optimizer)

    def _built(self, _: Recorder, optimizer: Any) -> None:
        self._training.hold(parameters_of(optimizer), sites.here())

    def _stepping(self, *_: Any) -> None:
        self._step_began = sites.tick()

    def _stepped(self, _: Recorder, optimizer: Any, *__: Any) -> None:
        """After the step, because a closure runs backward inside it."""
        site, parameters = sites.here("step"), parameters_of(optimizer)
        self._training.hold(parameters, None)
        self._nans.stepped(optimizer, parameters)
        self._clearing.stepped(parameters, site, self._step_began)
        self._starved.stepped(parameters, site)
        self._unheld.stepped(parameters, site)

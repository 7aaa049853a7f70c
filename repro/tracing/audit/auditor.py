"""Hears of each backward pass and optimizer step, and hands them to the rules."""

from __future__ import annotations

from contextlib import ExitStack

from torch.optim import Optimizer

from repro.tracing.audit.nan_gradient import NanGradient
from repro.tracing.audit.not_in_optimizer import NotInOptimizer
from repro.tracing.audit.rule import Backward, Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.audit.without_gradient import WithoutGradient
from repro.tracing.audit.zero_grad import ZeroGrad
from repro.tracing.audit.zero_gradient import ZeroGradient
from repro.tracing.finding import Finding
from repro.tracing.recording import graph
from repro.tracing.recording.events import parameters_of
from repro.tracing.recording.interface import Recording
from repro.tracing.recording.passes import BackwardCall
from repro.tracing.stack import sites
from repro.tracing.stack.sites import Site

# Those that spoil training most surely come first: notes are shown in this order.
RULES: tuple[type[Rule], ...] = (
    NanGradient,
    ZeroGrad,
    NotInOptimizer,
    WithoutGradient,
    ZeroGradient,
)


class Auditor:
    def __init__(self, recording: Recording, undo: ExitStack) -> None:
        self._training = Training(recording)
        self._rules = [rule(self._training) for rule in RULES]
        self._step_began = 0
        recording.listen(self, undo)

    def notes(self) -> list[Finding]:
        """One note for each line: two rules that blame the same one have seen the same cause."""
        unique: dict[object, Finding] = {}
        for note in (note for rule in self._rules for note in rule.notes()):
            note.is_note = True
            unique.setdefault((note.file, note.line) if note.at_fault else id(note), note)
        return list(unique.values())

    def optimizer_built(self, optimizer: Optimizer) -> None:
        built = self._training.recording.built(optimizer)
        self._training.add_optimized(parameters_of(optimizer), built)

    def before_backward(self, call: BackwardCall) -> None:
        # The recorder's own walk stops at nodes that an earlier pass has marked.
        nodes = [] if call.record.site.op == "grad" else list(graph.walk(call.roots))
        reached = [node.variable for node, _ in nodes if type(node) is graph.AccumulateGrad]
        call.walked, call.reached = nodes, reached
        backward = Backward(call, nodes, reached)
        for rule in self._rules:
            rule.before_backward(backward)

    def after_backward(self, call: BackwardCall) -> None:
        backward = Backward(call, call.walked, call.reached)
        for rule in self._rules:
            rule.after_backward(backward)
        if backward.site.op != "grad":
            self._training.add_backward(backward.reached, backward.site)

    def before_step(self, optimizer: Optimizer) -> None:
        self._step_began = sites.tick()
        for rule in self._rules:
            rule.before_step(optimizer)

    def after_step(self, optimizer: Optimizer, site: Site) -> None:
        step = Step(optimizer, parameters_of(optimizer), site, self._step_began)
        self._training.add_optimized(step.parameters, None)  # a group may have been added
        for rule in self._rules:
            rule.after_step(step)
        self._training.add_step(step.parameters, site)

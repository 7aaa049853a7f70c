"""For rules that suspect a parameter at its first step, and let it off if it learns later."""

from __future__ import annotations

from torch import Tensor

from repro.tracing.analysis.models import Models, tensors_of
from repro.tracing.audit.rule import Rule, Step
from repro.tracing.audit.training import ParameterState, Training
from repro.tracing.finding import Finding
from repro.tracing.recording.records import Leaf
from repro.tracing.stack.sites import Site

Notes = list[tuple[Finding, list[Leaf]]]


class SuspectRule(Rule):
    """Notes are written during training, while the models are there to be named."""

    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._suspects: dict[Leaf, None] = {}
        self._judged: list[Leaf] = []
        self._notes: Notes = []
        self._step: Site | None = None

    def is_suspect(self, parameter: Tensor, leaf: Leaf, state: ParameterState) -> bool:
        raise NotImplementedError

    def judge(self, leaves: list[Leaf], step: Site, models: Models) -> Notes:
        raise NotImplementedError

    def after_step(self, step: Step) -> None:
        is_new = False
        for parameter in step.parameters:
            leaf, state = self.training.of(parameter)
            if state.step and leaf not in self._suspects and not self._is_thawed(leaf, state):
                continue
            if parameter.requires_grad and self.is_suspect(parameter, leaf, state):
                is_new |= leaf not in self._suspects
                self._suspects[leaf], self._step = None, step.site
            else:
                self._suspects.pop(leaf, None)
        # Experts of a mixture are let off one by one, over many steps.
        is_due = self.training.steps & (self.training.steps + 1) == 0
        if is_new or is_due:
            self._rejudge()

    def notes(self) -> list[Finding]:
        self._rejudge()
        return [n for n, leaves in self._notes if any(leaf in self._suspects for leaf in leaves)]

    def _is_thawed(self, leaf: Leaf, state: ParameterState) -> bool:
        return bool(leaf.thawed and state.step and leaf.thawed.tick > state.step.tick)

    def _rejudge(self) -> None:
        leaves = list(self._suspects)
        if leaves == self._judged or not leaves or len(tensors_of(leaves)) < len(leaves):
            return
        if self._step and (models := self.training.models()):
            self._judged, self._notes = leaves, self.judge(leaves, self._step, models)

"""For rules that suspect a parameter at its first step, and let it off if it learns later."""

from __future__ import annotations

from torch import Tensor

from repro.tracing.analysis.models import Models, tensors_of
from repro.tracing.audit.rule import LATE, SOON, Rule, Step
from repro.tracing.audit.training import ParameterState, Training
from repro.tracing.finding import Finding, Role
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import source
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
        self.review(step.parameters, step.site)

    def review(self, parameters: list[Tensor], site: Site) -> None:
        is_new = False
        for parameter in parameters:
            leaf, state = self.training.of(parameter)
            if state.step and leaf not in self._suspects and not self._is_thawed(leaf, state):
                continue
            if parameter.requires_grad and self.is_suspect(parameter, leaf, state):
                is_new |= leaf not in self._suspects
                self._suspects[leaf], self._step = None, site
            else:
                self._suspects.pop(leaf, None)
        # Experts of a mixture are let off one by one, over many steps.
        if is_new or self.training.schedule.is_milestone:
            self._rejudge()

    def ended(self, *, failed: bool) -> None:
        self._rejudge()

    def patience(self, note: Finding) -> int:
        """A part that is cut off under an `if`, or only unused, may be waiting for its turn."""
        cut = next((place for place in note.places if place.role is Role.CUT), None)
        is_fresh = self._judged == list(self._suspects)
        return SOON if cut and is_fresh and not self._is_conditional(note) else LATE

    def _is_conditional(self, note: Finding) -> bool:
        shown = (place for place in note.places if place.role in (Role.CUT, Role.GRAD_MODE))
        lines = [at for place in shown for at in (place.location, place.called_from) if at]
        return any(source.is_conditional(at.file, at.line) for at in lines)

    def notes(self) -> list[Finding]:
        return [n for n, leaves in self._notes if any(leaf in self._suspects for leaf in leaves)]

    def _is_thawed(self, leaf: Leaf, state: ParameterState) -> bool:
        return bool(leaf.thawed and state.step and leaf.thawed.tick > state.step.tick)

    def _rejudge(self) -> None:
        leaves = list(self._suspects)
        if leaves == self._judged or not leaves or len(tensors_of(leaves)) < len(leaves):
            return
        if self._step and (models := self.training.models()):
            self._judged, self._notes = leaves, self.judge(leaves, self._step, models)

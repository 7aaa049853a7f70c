"""What the rules share about each leaf. It outlives the tensors, since notes come at the end."""

from __future__ import annotations

import sys
import weakref
from dataclasses import dataclass

from torch import Tensor

from repro.tracing.analysis.models import Models
from repro.tracing.recording.interface import Recording
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import sites
from repro.tracing.stack.sites import Site
from repro.tracing.stack.variables import Variables

SEARCHES = 32


@dataclass(slots=True, eq=False)
class ParameterState:
    """During a rule's event, this still shows the state before that event."""

    in_optimizer: bool = False
    optimizer: Site | None = None  # where that optimizer was built
    passes: int = 0
    first_backward: Site | None = None
    backward: Site | None = None
    step: Site | None = None
    is_explained: bool = False  # a rule has a note on why it gets no gradient


class Training:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.has_optimizer = False
        self.steps = 0  # of all the optimizers together
        self.backward: Site | None = None
        self.states: weakref.WeakKeyDictionary[Leaf, ParameterState] = weakref.WeakKeyDictionary()
        self._searches = 0

    def of(self, tensor: Tensor) -> tuple[Leaf, ParameterState]:
        leaf = self.recording.leaf(tensor)
        return leaf, self.states.get(leaf) or self.states.setdefault(leaf, ParameterState())

    def models(self) -> Models | None:
        """Rationed, since a program that makes new parameters at each step would always ask."""
        self._searches += 1
        return self.search() if self._searches <= SEARCHES else None

    def search(self) -> Models:
        return Models(Variables(sites.running_frames(sys._getframe())))

    def add_optimized(self, parameters: list[Tensor], built: Site | None) -> None:
        self.has_optimizer = True
        for parameter in parameters:
            state = self.of(parameter)[1]
            state.in_optimizer, state.optimizer = True, built or state.optimizer

    def add_backward(self, reached: list[Tensor], site: Site) -> None:
        self.backward = site
        for tensor in reached:
            state = self.of(tensor)[1]
            state.passes += 1
            state.first_backward, state.backward = state.first_backward or site, site

    def add_step(self, parameters: list[Tensor], site: Site) -> None:
        self.steps += 1
        for parameter in parameters:
            self.of(parameter)[1].step = site

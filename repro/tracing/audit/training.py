"""What the rules share about each leaf. It outlives the tensors, since notes come at the end."""

from __future__ import annotations

import sys
import weakref
from dataclasses import dataclass

from torch import Tensor

from repro.tracing.analysis.models import Models
from repro.tracing.audit.schedule import Schedule
from repro.tracing.output.messages import say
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

    @property
    def is_fed(self) -> bool:
        """Whether a backward pass has reached it since its last step."""
        backward, step = self.backward, self.step
        return backward is not None and (step is None or backward.tick > step.tick)


class Training:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.schedule = Schedule()
        self.has_optimizer = self.has_ended = False
        self.has_news = False  # a rule has a note that should not wait for the end of the step
        self.awaits_step = False  # a rule needs to hear of the next one, close or not
        self.steps = self.passes = 0
        self.optimized = self.reached = 0  # sets of leaves
        self.explained: set[tuple[str, int]] = set()  # lines whose trouble a note accounts for
        self.backward: Site | None = None
        self.states: weakref.WeakKeyDictionary[Leaf, ParameterState] = weakref.WeakKeyDictionary()
        self._searches = 0

    @property
    def step(self) -> int:
        """The one under way, counted from 0. Without an optimizer, each backward pass is one."""
        return self.steps if self.has_optimizer else self.passes

    def of(self, tensor: Tensor) -> tuple[Leaf, ParameterState]:
        leaf = self.recording.leaf(tensor)
        return leaf, self.states.get(leaf) or self.states.setdefault(leaf, ParameterState())

    def models(self) -> Models | None:
        """Rationed, since a program that makes new parameters at each step would always ask."""
        self._searches += 1
        if self._searches == SEARCHES + 1 and not self.has_ended:
            say(
                f"from step {self.step} on, the audit no longer looks at new parameters, since "
                "the program keeps making them. Its other rules go on."
            )
        return self.search() if self._searches <= SEARCHES or self.has_ended else None

    def search(self) -> Models:
        return Models(self.variables())

    def variables(self) -> Variables:
        return Variables(sites.running_frames(sys._getframe()))

    def resume(self) -> None:
        """Forgets what steps that were not watched closely have made stale."""
        for leaf, state in list(self.states.items()):
            state.backward = None
            state.passes = state.passes or int(bool(leaf.bit & self.reached and state.in_optimizer))

    def add_optimized(self, parameters: list[Tensor], built: Site | None) -> None:
        self.has_optimizer = True
        for parameter in parameters:
            leaf, state = self.of(parameter)
            state.in_optimizer, state.optimizer = True, built or state.optimizer
            self.optimized |= leaf.bit

    def add_backward(self, reached: list[Tensor], site: Site) -> None:
        self.backward = site
        for tensor in reached:
            state = self.of(tensor)[1]
            state.passes += 1
            state.first_backward, state.backward = state.first_backward or site, site

    def add_step(self, parameters: list[Tensor], site: Site) -> None:
        for parameter in parameters:
            self.of(parameter)[1].step = site

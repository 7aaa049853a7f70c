"""What a rule of the audit is, and the events that it hears of."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from torch import Tensor
from torch.optim import Optimizer

from repro.tracing.audit.training import Training
from repro.tracing.finding import Finding
from repro.tracing.recording import graph
from repro.tracing.recording.events import Call
from repro.tracing.recording.passes import BackwardCall
from repro.tracing.stack.sites import Site

# For how many steps a note must hold before it is certain. What never is, is told at the end.
AT_ONCE, SOON, LATE = 0, 7, 1000


@dataclass(slots=True)
class Backward:
    """A call of `backward()`, or of `autograd.grad`, which leaves `nodes` and `reached` empty."""

    call: BackwardCall
    nodes: list[tuple[graph.Node, Site | None]]  # each with the operation that made it
    reached: list[Tensor]  # the leaves whose `.grad` it adds to
    is_nested: bool  # in another pass, as a reentrant checkpoint's is

    @property
    def site(self) -> Site:
        return self.call.record.site


@dataclass(slots=True)
class Step:
    optimizer: Optimizer
    parameters: list[Tensor]
    site: Site
    began: int  # a tick; a closure runs its backward between that and the site's


class Rule:
    """Override the events that you need. Keep nothing that an event holds, except its sites.

    A rule hears only of the steps that are watched closely, unless it sets `every_step`. It then
    hears of the end of each backward pass, and of each step while `training.awaits_step` is set.
    """

    every_step: ClassVar[bool] = False
    is_last_resort: ClassVar[bool] = False  # it sees a symptom, whose cause another rule may name

    def __init__(self, training: Training) -> None:
        self.training = training
        self.recording = training.recording
        self.found: list[Finding] = []
        self._calls: set[int] = set()

    def before_write(self, call: Call) -> None:
        pass

    def after_call(self, call: Call) -> None:
        pass

    def function_applied(self, node: graph.Node) -> None:
        """Before the `forward` of a custom Function."""

    def checkpointed(self, owner: object, function: object) -> None:
        """Before a checkpoint that is not reentrant. `owner` lives until it is recomputed."""

    def before_backward(self, backward: Backward) -> None:
        pass

    def after_backward(self, backward: Backward) -> None:
        pass

    def before_step(self, optimizer: Optimizer) -> None:
        pass

    def after_step(self, step: Step) -> None:
        pass

    def resumed(self) -> None:
        """Steps have gone by of which the rule has not heard."""

    def ended(self, *, failed: bool) -> None:
        """After an error, the tensors of its frames are still alive."""

    def notes(self) -> list[Finding]:
        """What holds so far. It is asked after each step that is watched closely."""
        return self.found

    def patience(self, note: Finding) -> int:
        return AT_ONCE

    def add(self, note: Finding) -> None:
        if note.at_fault and not any(note.repeats(other) for other in self.found):
            self.found.append(note)
            self.training.has_news = True

    def is_first(self, site: Site) -> bool:
        """Whether this is the first time that the rule asks about this call."""
        is_first = site.key() not in self._calls
        self._calls.add(site.key())
        return is_first

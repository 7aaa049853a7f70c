"""What a rule of the audit is, and the events that it hears of."""

from __future__ import annotations

from dataclasses import dataclass

from torch import Tensor
from torch.optim import Optimizer

from repro.tracing.audit.training import Training
from repro.tracing.finding import Finding
from repro.tracing.recording import graph
from repro.tracing.recording.passes import BackwardCall
from repro.tracing.stack.sites import Site


@dataclass(slots=True)
class Backward:
    """A call of `backward()`, or of `autograd.grad`, which leaves `nodes` and `reached` empty."""

    call: BackwardCall
    nodes: list[tuple[graph.Node, Site | None]]  # each with the operation that made it
    reached: list[Tensor]  # the leaves whose `.grad` it adds to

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
    """Override the events that you need. Keep nothing that an event holds, except its sites."""

    def __init__(self, training: Training) -> None:
        self.training = training
        self.recording = training.recording

    def before_backward(self, backward: Backward) -> None:
        pass

    def after_backward(self, backward: Backward) -> None:
        pass

    def before_step(self, optimizer: Optimizer) -> None:
        pass

    def after_step(self, step: Step) -> None:
        pass

    def notes(self) -> list[Finding]:
        """What holds so far. It may be asked at any time, and more than once."""
        raise NotImplementedError

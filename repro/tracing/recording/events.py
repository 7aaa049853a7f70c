"""What the recorder tells a listener as it happens."""

from __future__ import annotations

from typing import Protocol

from torch import Tensor
from torch.optim import Optimizer

from repro.tracing.recording.passes import BackwardCall
from repro.tracing.stack.sites import Site


class Listener(Protocol):
    def optimizer_built(self, optimizer: Optimizer) -> None: ...
    def before_backward(self, call: BackwardCall) -> None: ...
    def after_backward(self, call: BackwardCall) -> None: ...
    def before_step(self, optimizer: Optimizer) -> None: ...
    def after_step(self, optimizer: Optimizer, site: Site) -> None: ...


def parameters_of(optimizer: Optimizer) -> list[Tensor]:
    return [parameter for group in optimizer.param_groups for parameter in group["params"]]

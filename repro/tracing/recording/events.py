"""What the recorder tells a listener as it happens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType
from typing import Any, Protocol

from torch import Tensor
from torch.optim import Optimizer

from repro.tracing.recording import graph
from repro.tracing.recording.passes import BackwardCall
from repro.tracing.stack import sites
from repro.tracing.stack.sites import Site


@dataclass(slots=True)
class Call:
    """A call of one of torch's functions. It holds a running frame, so it must not be kept."""

    op: str
    func: Callable[..., Any] | None
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    frame: FrameType  # the caller's
    result: Any = None

    def site(self) -> Site:
        return sites.capture(self.frame, self.op)

    def tensors(self) -> list[Tensor]:
        return graph.tensors_in((*self.args, *self.kwargs.values()))

    def is_from(self, path_end: str) -> bool:
        return sites.file_is(self.frame.f_code.co_filename, path_end)


class Listener(Protocol):
    is_close: bool  # only then does it hear of the last four, and is every value looked at

    def optimizer_built(self, optimizer: Optimizer) -> None: ...
    def before_backward(self, call: BackwardCall) -> None: ...
    def after_backward(self, call: BackwardCall) -> None: ...
    def before_step(self, optimizer: Optimizer) -> None: ...
    def after_step(self, optimizer: Optimizer) -> None: ...
    def before_write(self, call: Call) -> None: ...
    def after_call(self, call: Call) -> None: ...
    def function_applied(self, node: graph.Node) -> None: ...
    def checkpointed(self, owner: object, function: object) -> None: ...


def parameters_of(optimizer: Optimizer) -> list[Tensor]:
    return [parameter for group in optimizer.param_groups for parameter in group["params"]]

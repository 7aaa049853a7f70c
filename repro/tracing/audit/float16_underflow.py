"""Without loss scaling, most of the gradient is rounded to zero where it becomes float16."""

from __future__ import annotations

from functools import partial

import torch
from torch import Tensor

from repro.tracing.audit.rule import SOON, Backward, Rule
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph, values
from repro.tracing.recording.events import Call
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "float16-gradient-underflow"
    NO_LOSS_SCALING = "no-loss-scaling"


MOST = 0.5  # of the gradient's absolute sum


class Float16Underflow(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._is_sound = False  # a scaler is at work, or a pass has kept its gradient
        self._whole = self._lost = 0.0

    def after_call(self, call: Call) -> None:
        self._is_sound |= call.op == "mul" and call.is_from("grad_scaler.py")

    def before_backward(self, backward: Backward) -> None:
        for node, _ in () if self._is_sound else backward.nodes:
            if _widens_float16(node):
                backward.call.handles.append(node.register_hook(self._cast))

    def after_backward(self, backward: Backward) -> None:
        if backward.is_nested or not self._whole:
            return
        share, self._whole, self._lost = self._lost / self._whole, 0.0, 0.0
        self._is_sound |= not share > MOST
        if not self._is_sound:
            self.add(_note(backward.site, share))

    def notes(self) -> list[Finding]:
        return [] if self._is_sound else self.found

    def patience(self, note: Finding) -> int:
        return SOON

    def _cast(self, narrow: tuple[Tensor, ...], wide: tuple[Tensor, ...]) -> None:
        self.recording.guarded(partial(self._measure, narrow[0], wide[0]))

    def _measure(self, narrow: Tensor, wide: Tensor) -> None:
        if values.is_readable(narrow) and values.is_readable(wide):
            size = wide.detach().abs()
            self._whole += float(size.sum())
            self._lost += float((size * (narrow == 0).to(size.device)).sum())


def _widens_float16(node: graph.Node) -> bool:
    if node.name() != "ToCopyBackward0" or node._input_metadata[0].dtype != torch.float32:
        return False
    child, position = node.next_functions[0]
    return child is not None and child._input_metadata[position].dtype == torch.float16


def _note(backward: Site, share: float) -> Finding:
    started = places.place(Role.BACKWARD, "backward starts from an unscaled loss here", backward)
    scaled = Choice(
        "Build `scaler = torch.amp.GradScaler(device)` before the loop. Call each `backward()` on "
        "`scaler.scale(loss)`, step with `scaler.step(optimizer)`, and call `scaler.update()` "
        "after the iteration's last step. Call `scaler.unscale_(optimizer)` before you clip, "
        "change or read `.grad`.",
        "The gradients are then large enough for float16.",
    )
    return Finding.of(
        Id.NO_LOSS_SCALING,
        [started],
        started,
        seen=f"{share:.0%} of the gradient became zero where it was cast to float16.",
        advice=Advice("The gradient is too small for float16.", [scaled]),
    )

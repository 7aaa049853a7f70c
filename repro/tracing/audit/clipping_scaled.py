"""Gradients are clipped first, and only then divided by the loss scale."""

from __future__ import annotations

import ast

from torch.optim import Optimizer

from repro.tracing.advice import edits
from repro.tracing.audit import clipping
from repro.tracing.audit.rule import Backward, Rule
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording.events import Call, parameters_of
from repro.tracing.stack import places, sites, source
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "clipping-scaled-gradients"
    NO_UNSCALE = "no-unscale"


class ClippingScaled(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._clipped: dict[int, Site] = {}  # by the id of the gradient

    def before_backward(self, backward: Backward) -> None:
        self._clipped.clear()

    def resumed(self) -> None:
        self._clipped.clear()

    def after_call(self, call: Call) -> None:
        if clipping.parameter_of(call) is not None and call.result is not None:
            self._clipped[id(call.result)] = call.site()
        elif call.op == "_amp_foreach_non_finite_check_and_unscale_" and self._clipped:
            gradients, _, inverse = call.args
            if float(inverse) != 1:  # with 1, the scaler only looks for overflows
                self._judge(gradients, call.site())

    def before_step(self, optimizer: Optimizer) -> None:
        """A fused optimizer divides by the scale itself."""
        if self._clipped and getattr(optimizer, "grad_scale", None) is not None:
            self._judge([parameter.grad for parameter in parameters_of(optimizer)], sites.here())

    def _judge(self, gradients: list[object], unscale: Site) -> None:
        clip = next(filter(None, (self._clipped.get(id(one)) for one in gradients)), None)
        frame = clip.own_frame() if clip and self.is_first(clip) else None
        # The bound may have been multiplied by the scale.
        if clip and frame and "get_scale" not in ast.unparse(source.scope(frame)):
            self.add(_note(clip, unscale))


def _note(clip: Site, unscale: Site) -> Finding:
    clipped = places.place(Role.WRITTEN, "clipped while they are scaled here", clip)
    summary = "The bound applies to scaled gradients, so the update is far smaller than meant."
    return Finding.of(
        Id.NO_UNSCALE,
        [clipped, places.place(Role.WRITTEN, "divided by the scale here", unscale)],
        clipped,
        seen="The gradients were divided by the loss scale after they had been clipped.",
        advice=Advice(summary, [_mend(clip, unscale)]),
    )


def _mend(clip: Site, unscale: Site) -> Choice:
    where, effect = places.line(clip), "The bound then applies to the true gradients."
    if unscale.ran_under("accelerate"):
        return Choice(f"Clip with `accelerator.clip_grad_norm_` at {where}.", effect)
    here, there = clip.user_frame(), unscale.user_frame()
    call = source.call(there)
    if source.last_name(call) == "unscale_":
        return Choice(f"Move {places.line(there)} above {where}.", effect)
    text, made = "scaler.unscale_(optimizer)", edits.Edits()
    if call and isinstance(call.func, ast.Attribute) and call.func.attr == "step" and call.args:
        text = f"{ast.unparse(call.func.value)}.unscale_({ast.unparse(call.args[0])})"
        if source.parent(source.statement(here)) is source.parent(source.statement(there)):
            made = edits.before(here, source.statement(here), text)
    return Choice(f"Call `{text}` before {where}, once for each step.", effect, edits=made)

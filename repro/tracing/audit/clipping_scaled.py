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
    SEVERAL_OPTIMIZERS = "several-optimizers"


_EFFECT = "The bound then applies to the true gradients."
_ONCE = "Run both once for each step, after its last `backward()`."


class ClippingScaled(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._clipped: dict[int, Site] = {}  # by the id of the gradient
        self._optimizers: dict[int, set[int]] = {}  # whose gradients each call clips

    def before_backward(self, backward: Backward) -> None:
        self.resumed()

    def resumed(self) -> None:
        self._clipped.clear()
        self._optimizers.clear()

    def after_call(self, call: Call) -> None:
        parameter = clipping.parameter_of(call)
        if parameter is not None and call.result is not None:
            site = self._clipped[id(call.result)] = call.site()
            if built := self.training.of(parameter)[1].optimizer:
                self._optimizers.setdefault(site.line_key(), set()).add(built.tick)
        elif call.op == clipping.UNSCALE and self._clipped:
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
            is_shared = len(self._optimizers.get(clip.line_key(), ())) > 1
            self.add(_note(clip, unscale, is_shared and not unscale.ran_under("accelerate")))


def _note(clip: Site, unscale: Site, is_shared: bool) -> Finding:
    clipped = places.place(Role.WRITTEN, "clipped while they are scaled here", clip)
    summary = "The bound applies to scaled gradients, so the update is far smaller than meant."
    return Finding.of(
        Id.SEVERAL_OPTIMIZERS if is_shared else Id.NO_UNSCALE,
        [clipped, places.place(Role.WRITTEN, "divided by the scale here", unscale)],
        clipped,
        seen="The gradients were divided by the loss scale after they had been clipped.",
        advice=Advice(summary, [_mend_shared(clip) if is_shared else _mend(clip, unscale)]),
    )


def _mend_shared(clip: Site) -> Choice:
    """The scaler looks for overflows before the clipping spreads one to the other optimizers."""
    change = (
        f"Call `scaler.unscale_(optimizer)` for each optimizer before {places.line(clip)}, and "
        "step them only if the norm is finite. Call `scaler.update()` in both cases."
    )
    return Choice(change, _EFFECT)


def _mend(clip: Site, unscale: Site) -> Choice:
    where = places.line(clip)
    if unscale.ran_under("accelerate"):
        only = "under `if accelerator.sync_gradients:`"
        return Choice(f"Clip with `accelerator.clip_grad_norm_` at {where}, {only}.", _EFFECT)
    here, there = clip.user_frame(), unscale.user_frame()
    call = source.call(there)
    if source.last_name(call) == "unscale_":
        return Choice(f"Move {places.line(there)} above {where}. {_ONCE}", _EFFECT)
    text, made = "scaler.unscale_(optimizer)", edits.Edits()
    if call and isinstance(call.func, ast.Attribute) and call.func.attr == "step" and call.args:
        text = f"{ast.unparse(call.func.value)}.unscale_({ast.unparse(call.args[0])})"
        if source.parent(source.statement(here)) is source.parent(source.statement(there)):
            made = edits.before(here, source.statement(here), text)
    return Choice(f"Call `{text}` before {where}. {_ONCE}", _EFFECT, edits=made)

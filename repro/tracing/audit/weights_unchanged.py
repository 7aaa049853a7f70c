"""Gradients are computed, and still no weight ever changes."""

from __future__ import annotations

import ast

import torch
from torch import Tensor
from torch.optim import Optimizer

from repro.tracing.advice import edits
from repro.tracing.audit.rule import LATE, SOON, Backward, Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import values
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "nothing-trainable"


class Zero(Ids):
    ENTRY = "zero-gradient"


SAMPLE = 1024  # elements of each parameter
ENOUGH = 4  # steps; the first of a warm-up has a learning rate of zero


class WeightsUnchanged(Rule):
    is_last_resort = True

    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._samples: dict[Leaf, Tensor] = {}
        self._have_moved = False
        self._idle_steps = 0
        self._note: Finding | None = None

    def after_backward(self, backward: Backward) -> None:
        if self._have_moved:
            return
        for tensor in backward.reached:
            if self.training.of(tensor)[1].in_optimizer:
                self._remember(tensor)
        if self._samples and self.training.passes >= 2 * ENOUGH and not self.training.steps:
            cleared = next(iter(self._samples)).cleared
            if cleared and cleared.op == "zero_grad" and self._note is None:
                self._note = _never_stepped(backward.site, cleared)
                self.training.has_news = True

    def before_step(self, optimizer: Optimizer) -> None:
        for group in () if self._have_moved else optimizer.param_groups:
            for parameter in group["params"]:
                if parameter.requires_grad:
                    self._remember(parameter)

    def after_step(self, step: Step) -> None:
        self._note = None
        gradients = [values.local(p.grad) for p in step.parameters if p.grad is not None]
        if self._look() or not gradients or getattr(step.optimizer, "found_inf", None):
            return
        self._idle_steps += 1
        if self._idle_steps >= ENOUGH and all(map(values.is_readable, gradients)):
            built = self.training.of(step.parameters[0])[1].optimizer
            self._note = _stepped(step, built, gradients, self.training.backward)

    def notes(self) -> list[Finding]:
        note = self._note
        return [note] if note and note.at_fault and not self._look() else []

    def patience(self, note: Finding) -> int:
        """A schedule may keep the rate at zero for a whole epoch."""
        return SOON if note.id == Zero.ENTRY.entry else LATE

    def _remember(self, parameter: Tensor) -> None:
        leaf = self.recording.leaf(parameter)
        if not values.is_readable(values.local(parameter)):
            self._have_moved = True  # as far as can be told
        elif leaf not in self._samples:
            self._samples[leaf] = _sample(parameter).clone()

    def _look(self) -> bool:
        """Whether any weight has moved."""
        now = ((leaf.tensor(), sample) for leaf, sample in self._samples.items())
        self._have_moved |= any(p is None or not _is_same(p, was) for p, was in now)
        if self._have_moved:
            self._samples.clear()
        return self._have_moved


def _sample(parameter: Tensor) -> Tensor:
    flat = values.local(parameter).detach().flatten()
    return flat[:: len(flat) // SAMPLE + 1]


def _is_same(parameter: Tensor, was: Tensor) -> bool:
    if not values.is_readable(values.local(parameter)):
        return False
    now = _sample(parameter)
    return (now.device, now.dtype) == (was.device, was.dtype) and torch.equal(now, was)


def _never_stepped(backward: Site, cleared: Site) -> Finding:
    computed = places.place(Role.BACKWARD, "gradients are computed here", backward)
    frame, call = backward.user_frame(), source.call(cleared.user_frame())
    owner = getattr(getattr(call, "func", None), "value", None)
    text = f"{source.quote(owner, '`optimizer`').strip('`')}.step()"
    # Only the program can say where it belongs: after accumulating, clipping and the like.
    statements = source.statements(source.scope(frame)) if frame else []
    bare = (one for one in statements if f"{ast.unparse(one)}()" == text)
    step = Choice(
        f"Call `{text}`, with its parentheses, once for each `zero_grad()`, after the last "
        "`backward()` and any clipping. With a `GradScaler`, call its `step` and `update` instead.",
        "The gradients are applied before they are cleared.",
        edits=edits.replace(frame, next(bare, None), text),
    )
    return Finding.of(
        Id.ENTRY,
        [computed, places.place(Role.CLEARED, "and cleared here", cleared)],
        computed,
        seen="No optimizer has stepped, and no weight has changed.",
        advice=Advice("Nothing is trained.", [step]),
    )


def _stepped(step: Step, built: Site | None, grads: list[Tensor], backward: Site | None) -> Finding:
    optimizer = places.place(Role.BUILT, "the optimizer is built here", built)
    stepping = places.place(Role.STEP, "it steps here, and changes nothing", step.site)
    rates = [float(group.get("lr") or 0) for group in step.optimizer.param_groups]
    if not any(gradient.any() for gradient in grads):
        computed = places.place(Role.BACKWARD, "every gradient is zero here", backward)
        advice = Advice(
            "Look for a factor of zero on the way to the loss: a weight of the loss, a mask, or "
            "two weights that multiply each other and both start at zero."
        )
        seen = "Every gradient has been zero, and no weight has changed."
        return Finding.of(Zero.ENTRY, [computed, stepping], computed, seen=seen, advice=advice)
    seen = f"No step has changed a weight. The learning rate is {max(rates):g}."
    if max(rates):
        change = f"Raise the learning rate at {places.line(built)}."
        if grads[0].element_size() < 4:  # a higher rate would still lose the smaller updates
            change = "Keep the weights in float32, and use `torch.autocast` for half precision."
        choice = Choice(change, f"Today each update is rounded away in {grads[0].dtype}.")
    else:
        change = (
            f"Give the optimizer at {places.line(built)} a learning rate above zero. If a "
            "scheduler sets it, call its `step()` in the loop, and check its number of steps."
        )
        choice = Choice(change, "The gradients are then applied.")
    advice = Advice("Nothing is trained.", [choice])
    return Finding.of(
        Id.ENTRY, [optimizer, stepping], optimizer or stepping, seen=seen, advice=advice
    )

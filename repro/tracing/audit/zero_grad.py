"""Gradients that are never cleared, or are cleared before the step has used them."""

from __future__ import annotations

import weakref
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from torch import Tensor
from torch.optim import LBFGS

from repro.tracing.advice import zero_grad as advice
from repro.tracing.audit import clipping
from repro.tracing.audit.rule import AT_ONCE, SOON, Backward, Rule, Step
from repro.tracing.audit.training import ParameterState, Training
from repro.tracing.finding import Finding, Ids, Role
from repro.tracing.recording import values
from repro.tracing.recording.events import Call
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places, sites
from repro.tracing.stack.sites import Site


class Missing(Ids):
    ENTRY = "missing-zero-grad"
    NEVER_CLEARED = "never-cleared"
    LEFT_BY_OTHER_LOSS = "left-by-other-loss"
    LBFGS_CLOSURE = "lbfgs-closure"


class Early(Ids):
    ENTRY = "zero-grad-before-step"
    BETWEEN_BACKWARD_AND_STEP = "between-backward-and-step"
    INSIDE_ACCUMULATION = "inside-accumulation"


TIMES = 2  # once may be the seam between two phases of training


@dataclass(slots=True)
class Grad:
    """What has happened to one `.grad`."""

    left: int | None = None  # its version after the last update, while it is uncleared
    foreign: Site | None = None  # the backward call that left it, for another optimizer's step
    wasted: Site | None = None  # what cleared this same backward call's gradient, with no step
    stale: Site | None = None  # the backward call that added to a gradient already used


class Watched(NamedTuple):
    tensor: Tensor
    leaf: Leaf
    state: ParameterState
    grad: Grad


@dataclass(slots=True)
class Tally:
    note: Finding
    times: int = 0


class ZeroGrad(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._grads: weakref.WeakKeyDictionary[Leaf, Grad] = weakref.WeakKeyDictionary()
        self._tallies: dict[tuple[Ids, int], Tally] = {}
        self._reached: list[Leaf] = []
        self._steps: Counter[int] = Counter()  # by the backward call that fed them
        self._unscaled = 0  # a tick; gradients that were unscaled and then cleared had overflowed

    def notes(self) -> list[Finding]:
        """A scaler skips some steps, so accumulation is broken only if every step wastes work."""
        return [
            tally.note
            for (about, lines), tally in self._tallies.items()
            if tally.times >= (self._steps[lines] if about is Early.INSIDE_ACCUMULATION else TIMES)
            if tally.note.at_fault
        ]

    def patience(self, note: Finding) -> int:
        return SOON if note.cause == Early.INSIDE_ACCUMULATION.cause else AT_ONCE

    def resumed(self) -> None:
        self._grads.clear()
        self._reached = []

    def after_call(self, call: Call) -> None:
        if call.op == clipping.UNSCALE:
            self._unscaled = sites.tick()

    def before_backward(self, backward: Backward) -> None:
        site, by_hand = backward.site, False
        for one in map(self._watched, backward.reached):
            tensor, leaf, state, grad = one
            unread = state.backward and max(leaf.read, self._unscaled) < state.backward.tick
            if state.in_optimizer and state.is_fed and unread:
                cleared = self._clearing(one)
                grad.wasted = cleared if cleared and _same(state.backward, site) else None
            if not _is_left_over(tensor.grad, grad) or _same(grad.foreign, site):
                grad.left = grad.stale = grad.foreign = None
            elif state.in_optimizer:
                grad.stale = grad.stale or site
            else:
                by_hand |= _was_updated(leaf, state)
        if by_hand:
            self._count(Missing.NEVER_CLEARED, site, lambda about: _uncleared(about, site, None))

    def after_backward(self, backward: Backward) -> None:
        if backward.site.op == "grad":
            return
        self._reached = []
        for tensor, leaf, state, grad in map(self._watched, backward.reached):
            self._reached.append(leaf)
            if tensor.grad is not None and (grad.stale or not state.in_optimizer):
                grad.left = tensor.grad._version

    def after_step(self, step: Step) -> None:
        stepped = [self._watched(parameter) for parameter in step.parameters]
        fed = [one for one in stepped if one.state.is_fed]
        if fed:
            self._judge(fed, step)
        for tensor, _, _, grad in stepped:
            grad.stale = grad.foreign = grad.wasted = None
            grad.left = None if tensor.grad is None else tensor.grad._version
        own = {one.leaf for one in stepped}
        for leaf in self._reached if fed else ():
            if leaf not in own and (other := leaf.tensor()) is not None:
                _, _, state, grad = self._watched(other)
                if state.in_optimizer and state.is_fed and other.grad is not None:
                    grad.left, grad.foreign = other.grad._version, state.backward

    def _watched(self, tensor: Tensor) -> Watched:
        leaf, state = self.training.of(tensor)
        return Watched(
            tensor, leaf, state, self._grads.get(leaf) or self._grads.setdefault(leaf, Grad())
        )

    def _judge(self, fed: list[Watched], step: Step) -> None:
        backward, wasted, site = fed[0].state.backward, fed[0].grad.wasted, step.site
        assert backward
        self._steps[backward.line_key()] += 1
        clearings = [self._clearing(one) for one in fed]
        stale = next((one.grad for one in fed if one.grad.stale), None)
        is_cleared = all(cleared and cleared.tick < step.began for cleared in clearings)
        if (
            is_cleared
            and (first := clearings[0])
            and not any(_has_values(x.tensor.grad) for x in fed)
        ):
            about: Ids = Early.BETWEEN_BACKWARD_AND_STEP
            self._count(about, backward, lambda about: _early(about, first, backward, site))
        elif stale and (adding := stale.stale):
            about = Missing.LEFT_BY_OTHER_LOSS if stale.foreign else Missing.NEVER_CLEARED
            if isinstance(step.optimizer, LBFGS) and adding.tick > step.began:
                about = Missing.LBFGS_CLOSURE
            self._count(about, adding, lambda about: _uncleared(about, adding, site))
        elif wasted and wasted.tick < step.began:  # inside the step, a line search clears at will
            about = Early.INSIDE_ACCUMULATION
            self._count(about, backward, lambda about: _early(about, wasted, backward, site))

    def _clearing(self, one: Watched) -> Site | None:
        """What cleared the gradient since the last backward reached it."""
        history = None if one.tensor.grad is None else self.recording.writes_to(one.tensor.grad)
        last = history.writes[-1].site if history else None
        zeroed = last if last and last.op.endswith("zero_") else None
        since = one.state.backward.tick if one.state.backward else 0
        return next(
            (site for site in (one.leaf.cleared, zeroed) if site and site.tick > since), None
        )

    def _count(self, about: Ids, site: Site, write: Callable[[Ids], Finding]) -> None:
        key = about, site.line_key()
        if key not in self._tallies:
            self._tallies[key] = Tally(write(about))
        self._tallies[key].times += 1


def _uncleared(about: Ids, backward: Site, step: Site | None) -> Finding:
    adding = places.place(Role.BACKWARD, "adds to old gradients here", backward)
    shown = [adding, places.place(Role.STEP, "the sum is applied here", step)]
    seen = "Gradients from before the last update were still there at the next backward."
    if about is Missing.LEFT_BY_OTHER_LOSS:
        clearing = advice.before_own(backward, step)
    elif about is Missing.LBFGS_CLOSURE and step:
        clearing = advice.in_closure(backward, step)
    else:
        clearing = advice.after_step(backward, step)
    return Finding.of(about, shown, adding, seen=seen, advice=clearing)


def _early(about: Ids, cleared: Site, backward: Site, step: Site) -> Finding:
    clearing = places.place(Role.CLEARED, "cleared here", cleared)
    computed = places.place(Role.BACKWARD, "computed here", backward)
    shown = [computed, clearing, places.place(Role.STEP, "needed here", step)]
    seen = "Gradients were cleared before any step had used them."
    return Finding.of(
        about, shown, clearing, seen=seen, advice=advice.moved(cleared, backward, step)
    )


def _same(one: Site | None, other: Site) -> bool:
    return one is not None and (one.stack == other.stack or one.lines() == other.lines())


def _is_left_over(gradient: Tensor | None, grad: Grad) -> bool:
    """Any write to a gradient is the program's own way of clearing or decaying it."""
    return gradient is not None and gradient._version == grad.left and _has_values(gradient)


def _has_values(gradient: Tensor) -> bool:
    return values.is_readable(gradient) and bool(gradient.any())


def _was_updated(leaf: Leaf, state: ParameterState) -> bool:
    """Without an optimizer, an update is a read of `.grad` and a write to the leaf."""
    return state.backward is not None and min(leaf.read, leaf.written) > state.backward.tick

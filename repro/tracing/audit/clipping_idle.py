"""Gradients are clipped when there are none to clip, and the step then uses unclipped ones."""

from __future__ import annotations

import ast

from repro.tracing.advice import edits
from repro.tracing.audit import clipping
from repro.tracing.audit.rule import Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording.events import Call
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame, Site


class Id(Ids):
    ENTRY = "clipping-has-no-effect"
    OUTSIDE_BACKWARD_AND_STEP = "outside-backward-and-step"


class Empty(Ids):
    ENTRY = "clip-empty-generator"


_EFFECT = "The step then uses clipped gradients."


class ClippingIdle(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self.resumed()

    def resumed(self) -> None:
        self._site: Site | None = None  # the last call since the last step
        self._clipped = 0
        self._had_work = False

    def after_call(self, call: Call) -> None:
        if (parameter := clipping.parameter_of(call)) is not None:
            leaf, state = self.training.of(parameter)
            self._site, self._clipped = call.site(), self._clipped | leaf.bit
            self._had_work |= state.is_fed and call.result is not None
        elif clipping.finds_nothing(call):
            self._site = call.site()

    def after_step(self, step: Step) -> None:
        site, backward, clipped = self._site, self.training.backward, self._clipped
        if site and backward and not self._had_work and _is_users(site):
            if not clipped:
                self.add(_empty(site))
            elif site.tick < backward.tick and clipped & self.recording.bits(step.parameters):
                self.add(_misplaced(site, backward, step.site))
        self.resumed()


def _is_users(site: Site) -> bool:
    """Also through a wrapper such as Accelerate's, but not from inside a trainer."""
    return "clip" in source.last_name(source.call(site.user_frame())) or bool(site.own_frame())


def _moved(site: Site, backward: Site, step: Site) -> Choice:
    where, before = places.line(site), f"right before the step at {places.line(step)}"
    if backward.ran_under("torch/optim"):
        return Choice(f"Move {where} into the closure, after {places.line(backward)}.", _EFFECT)
    if step.ran_under("accelerate"):  # its step is called on every micro-batch, and may unscale
        change = (
            f"In place of {where}, call `accelerator.clip_grad_norm_` or `clip_grad_value_` "
            f"{before}, under `if accelerator.sync_gradients:`."
        )
        return Choice(change, _EFFECT)
    if step.ran_in("grad_scaler.py"):
        return Choice(f"Move {where} to {before}, after a call of `unscale_`.", _EFFECT)
    here, there = site.user_frame(), step.user_frame()
    statement, stepping = source.statement(here), source.statement(there)
    computing = source.statement(backward.near(site))
    shared = {*source.ancestors(stepping), *source.ancestors(computing)}
    made = edits.Edits()
    if here and there and here.scope == there.scope:
        if {*source.ancestors(statement)} - shared:
            return Choice(f"Move {where}, with its own `if` or loop, to {before}.", _EFFECT)
        if isinstance(statement, ast.Expr):
            moved = edits.before(there, stepping, edits.code(here, statement))
            made = edits.together([edits.delete(here, statement), moved])
    return Choice(f"Move {where} to {before}.", _EFFECT, edits=made)


def _misplaced(site: Site, backward: Site, step: Site) -> Finding:
    clip = places.place(Role.WRITTEN, "clips no new gradient here", site)
    computed = places.place(Role.BACKWARD, "the gradients are computed here", backward)
    return Finding.of(
        Id.OUTSIDE_BACKWARD_AND_STEP,
        [clip, computed, places.place(Role.STEP, "and applied unclipped here", step)],
        clip,
        seen="Nothing was clipped between the backward pass and the step.",
        advice=Advice("The clipping does nothing.", [_moved(site, backward, step)]),
    )


def _empty(site: Site) -> Finding:
    frame = site.user_frame()
    call = source.call(frame)
    given = call.args[0] if call and call.args else None
    bound = names.binding(frame, given, frame.line) if frame and given else None
    clip = places.place(Role.WRITTEN, "gets no parameter here", site)
    change = f"Give {places.line(site)} a list of the parameters, made before anything reads them."
    choice = Choice(change, _EFFECT)
    made = None
    if frame and bound and isinstance(value := names.value(bound), ast.Call | ast.GeneratorExp):
        there, text = Frame(frame.code, bound.lineno), f"list({edits.code(frame, value)})"
        made = places.place(Role.MADE, "a generator, which can be read only once", None, there)
        change = f"Make it a list at {places.line(there)}: {source.quote(text, '`list(...)`')}."
        choice = Choice(change, _EFFECT, edits=edits.replace(frame, value, text))
    return Finding.of(
        Empty.ENTRY,
        [made, clip],
        made or clip,
        seen="The clipping function was given no parameter.",
        advice=Advice("The clipping does nothing.", [choice]),
    )

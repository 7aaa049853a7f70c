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


def _misplaced(site: Site, backward: Site, step: Site) -> Finding:
    here, there = site.user_frame(), step.user_frame()
    statement, made = source.statement(here), edits.Edits()
    is_scaled = step.ran_in("grad_scaler.py")
    if here and there and statement and here.scope == there.scope and not is_scaled:
        text = edits.code(here, statement)
        moved = edits.before(there, source.statement(there), text)
        made = edits.together([edits.delete(here, statement), moved])
    change = (
        f"Move {places.line(site)} to right before the step at {places.line(step)}"
        f"{', after a call of `unscale_`' * is_scaled}."
    )
    clip = places.place(Role.WRITTEN, "clips no new gradient here", site)
    computed = places.place(Role.BACKWARD, "the gradients are computed here", backward)
    return Finding.of(
        Id.OUTSIDE_BACKWARD_AND_STEP,
        [clip, computed, places.place(Role.STEP, "and applied unclipped here", step)],
        clip,
        seen="Nothing was clipped between the backward pass and the step.",
        advice=Advice("The clipping does nothing.", [Choice(change, _EFFECT, edits=made)]),
    )


def _empty(site: Site) -> Finding:
    frame = site.user_frame()
    call = source.call(frame)
    given = call.args[0] if call and call.args else None
    bound = names.binding(frame, given, frame.line) if frame and given else None
    clip = places.place(Role.WRITTEN, "gets no parameter here", site)
    choice = Choice(f"Give {places.line(site)} a list of the parameters.", _EFFECT)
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

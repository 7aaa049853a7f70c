"""Where gradients should be cleared."""

from __future__ import annotations

import ast

from repro.tracing.advice import edits
from repro.tracing.finding import Advice, Choice
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Site

_OWN = "Each update then uses all the gradients since the last one, and no older ones."


def after_step(backward: Site, step: Site | None) -> Advice:
    summary = f"Nothing clears the gradients, so {places.line(backward)} adds to all earlier ones."
    if step is None:
        return Advice(summary, [Choice("After each update, set each `.grad` to None.", _OWN)])
    frame, text = step.user_frame(), _zero_grad(step)
    change = f"Call `{text or 'zero_grad()'}` right after {places.line(step)}."
    made = edits.after(frame, source.statement(frame), text) if text else ()
    return Advice(summary, [Choice(change, _OWN, edits=made)])


def in_closure(backward: Site, step: Site) -> Advice:
    cleared = Choice(
        f"Call `{_zero_grad(step) or 'zero_grad()'}` at the start of the closure.",
        f"LBFGS calls it many times at {places.line(step)}, so once for each step is not enough.",
    )
    summary = f"The closure clears no gradients, so {places.line(backward)} adds to earlier ones."
    return Advice(summary, [cleared])


def before_own(backward: Site, step: Site | None) -> Advice:
    where, text = places.line(backward), _zero_grad(step) if step else None
    cleared = Choice(
        f"Call `{text or 'zero_grad()'}` before {where}, or before the first such call of a step.",
        f"The update at {places.line(step)} then uses the gradient of its own loss alone.",
        "Is the other loss meant for other parameters, as a GAN's generator loss is?",
    )
    summary = f"Another loss leaves gradients in these parameters, and {where} adds to them."
    return Advice(summary, [cleared])


def moved(cleared: Site, backward: Site, step: Site) -> Advice:
    where, target = cleared.user_frame(), step.user_frame()
    clearing, stepping = source.statement(where), source.statement(target)
    made = edits.Edits()
    if where and target and where.scope == target.scope and _is_only_call(clearing) and clearing:
        text = edits.code(where, clearing)
        made = edits.together([edits.delete(where, clearing), edits.after(target, stepping, text)])
    change = f"Move {places.line(cleared)} to right after the step at {places.line(step)}."
    summary = f"The call at {places.line(cleared)} drops what {places.line(backward)} computed."
    return Advice(summary, [Choice(change, _OWN, edits=made)])


def _is_only_call(statement: ast.stmt | None) -> bool:
    return isinstance(statement, ast.Expr) and source.last_name(statement.value) == "zero_grad"


def _zero_grad(step: Site) -> str | None:
    """From `optimizer.step()`, or from `scaler.step(optimizer)`."""
    call = source.call(step.user_frame())
    if call is None or not isinstance(call.func, ast.Attribute) or call.func.attr != "step":
        return None
    is_scaled = step.ran_in("grad_scaler.py") and call.args
    return f"{ast.unparse(call.args[0] if is_scaled else call.func.value)}.zero_grad()"

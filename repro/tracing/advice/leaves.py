"""How to make a tensor a leaf that requires grad, and keep it one."""

from __future__ import annotations

import ast

from torch import Tensor

from repro.tracing.advice import edits
from repro.tracing.finding import Advice, Choice
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame, Site
from repro.tracing.stack.source import quote
from repro.tracing.stack.variables import Variables


def unmarked(tensor: Tensor, frame: Frame, variables: Variables) -> Advice:
    """For a tensor that is made at `frame`, and whose gradient is wanted."""
    statement, where = source.statement(frame), places.line(frame)
    holders = [t for t in names.targets(statement) if variables.value(frame, t) is tensor]
    name = ast.unparse(holders[0]) if holders else variables.name(tensor)
    summary = f"{quote(name, 'The tensor')} ({where}) does not require grad."
    if not (tensor.is_floating_point() or tensor.is_complex()):
        change = "Only floating-point tensors have one. Ask for that of its embedding, or its cast."
        return Advice(summary, [Choice(change, "That tensor gets the gradient.")])
    text = f"{name}.requires_grad_()" if name else ""
    mark = Choice(
        f"Call {quote(text, '`requires_grad_()` on it')} after {where}, before it is used.",
        "It gets its gradient, and frozen parameters stay frozen.",
        edits=edits.after(frame, statement, text) if holders else (),
    )
    return Advice(summary, [mark])


def rebound(update: Site | None) -> Advice:
    """For `w = w - lr * w.grad`."""
    frame = update.user_frame() if update else None
    statement, target = source.statement(frame), names.result(frame)
    value, text = names.value(statement), ""
    if target and isinstance(value, ast.BinOp) and ast.unparse(value.left) == ast.unparse(target):
        text = ast.unparse(ast.AugAssign(target, value.op, value.right))  # type: ignore[arg-type]
    name = quote(target, "the tensor")
    in_place = Choice(
        f"Update it in place, under `with torch.no_grad():`{': ' + quote(text) if text else ''}. "
        "Then set its `.grad` to None.",
        "It stays a leaf, and each backward gives it a fresh gradient. Code that keeps its old "
        "values then needs a `clone()`.",
    )
    return Advice(
        f"The update at {places.line(frame)} replaces {name} with a new tensor.", [in_place]
    )


def unrecorded(
    frame: Frame | None, question: str = "Is this an update, or a starting value?"
) -> Choice:
    wrapped = edits.wrap(frame, source.statement(frame), "with torch.no_grad():")
    return Choice(
        f"Put {places.line(frame)} under `with torch.no_grad():`.",
        "The tensor itself changes and stays a leaf. No gradient flows into what is written.",
        question,
        wrapped if frame and edits.knows_torch(frame) else (),
    )


def made_a_leaf(site: Site | None, question: str) -> Choice:
    """For a computed tensor that is meant to be a starting value."""
    frame = site.direct_frame() if site else None
    value = names.value(source.statement(frame))
    is_whole = value is not None and value is source.operation(frame)
    method = ".detach().clone().requires_grad_()"  # or each update would change what it views
    return Choice(
        f"End {places.line(site)} with `{method}`.",
        "It becomes a leaf and gets the gradient itself. What it was computed from gets none.",
        question,
        edits.append(frame, value, method) if is_whole else (),
    )

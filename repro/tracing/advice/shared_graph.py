"""What to do when two backward calls share a forward pass."""

from __future__ import annotations

import ast
from typing import NamedTuple

from repro.tracing.advice import edits
from repro.tracing.finding import Advice, Choice
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame, Site
from repro.tracing.stack.source import quote


class Calls(NamedTuple):
    first: Site
    second: Site
    shared: Site | None
    is_updated: bool  # weights that the second call reaches have changed since the first
    is_in_loss: bool  # the first call's result goes into the second call's loss
    is_read: bool  # the first call's gradients have been read or cleared
    is_under_ddp: bool

    @property
    def are_losses(self) -> bool:
        return "grad" not in (self.first.op, self.second.op)

    @property
    def summary(self) -> str:
        first, second = places.line(self.first), places.line(self.second)
        again = "its next turn" if first == second else second
        shared = places.line(self.shared.near(self.second) if self.shared else None)
        return f"The call at {first} frees the graph of {shared}, which {again} needs too."


def as_constant(frame: Frame | None, uses: list[ast.expr]) -> Choice:
    """For a loss that takes the shared graph in at `frame`."""
    name = quote(uses[0]) if uses else "the shared tensor"
    made = edits.together(edits.append(frame, use, ".detach()") for use in uses)
    return Choice(
        f"Detach {name} at {places.line(frame)}.",
        f"That loss does not train what {name} comes from. The other keeps its whole gradient.",
        f"Should the loss that {places.line(frame)} feeds treat {name} as a constant?",
        made if len(uses) == 1 else (),  # of several uses, one may be the other loss's
    )


def detach(calls: Calls, constant: Choice) -> Advice:
    return Advice(calls.summary, [constant, _added(calls)])


def once(calls: Calls) -> Advice:
    """The second call's loss is the first call's, or holds it as a term."""
    first, second = places.line(calls.first), places.line(calls.second)
    removed = Choice(
        f"Remove the `backward()` at {first}. For each optimizer, keep one `zero_grad()` before "
        "the other call and one `step()` after it. If a trainer makes that call, leave both to it.",
        "The loss counts once. With `retain_graph=True` it would count twice.",
        "Should that loss count once?",
    )
    summary = f"The loss of {first} goes through backward again at {second}."
    return Advice(summary, [removed, _again(calls)])


def both(calls: Calls, constants: list[Choice]) -> Advice:
    """Both losses seem to need the shared graph, so `constants` come last."""
    added = [_added(calls)] * calls.are_losses
    if calls.is_updated:
        trap = " `retain_graph=True` would not help, since the weights change in between."
        return Advice(calls.summary + trap, [*added, _again(calls), *constants])
    if calls.first.op == "grad":
        question = (
            f"Is the gradient from {places.line(calls.first)} only a value, not to be trained?"
        )
        choices = [_created(calls), _retained(calls, question)]
        return Advice(calls.summary, choices if calls.is_in_loss else choices[::-1])
    apart = _retained(calls, "Should both train what they share, each with a gradient of its own?")
    is_apart = calls.is_read or calls.second.op == "grad"
    choices = [apart, *added] if is_apart else [*added, apart]
    if calls.is_under_ddp and calls.are_losses:
        trap = " Under DDP, `retain_graph=True` would leave the second gradient unaveraged."
        return Advice(calls.summary + trap, [*added, _again(calls), *constants])
    return Advice(calls.summary, [*choices, *constants])


def _added(calls: Calls) -> Choice:
    frames = [site.direct_frame() for site in (calls.first, calls.second)]
    losses = [names.operand(frame) for frame in frames if _is_plain(source.call(frame))]
    known = [ast.unparse(loss) for loss in losses if isinstance(loss, ast.Name | ast.Attribute)]
    example = f": `({' + '.join(known)}).backward()`" if len(set(known)) == 2 else ""
    return Choice(
        f"Add the losses, and call `backward()` once{example}. For each optimizer, keep one "
        "`zero_grad()` before that call and one `step()` after it.",
        "Each parameter gets the sum of the gradients. That is wrong for losses that oppose each "
        "other, as a GAN's do, and for a parameter that is in two optimizers.",
        "Should the same parameters minimise both losses?",
    )


def _is_plain(call: ast.Call | None) -> bool:
    """A sum of the losses would drop a call's `gradient` or `inputs`."""
    return call is not None and not call.args and {k.arg for k in call.keywords} <= {"retain_graph"}


def _again(calls: Calls) -> Choice:
    return Choice(
        "Step and clear the gradients after the first call, then run the forward pass again for "
        f"the one at {places.line(calls.second)}.",
        "Each update uses one loss's gradient, at the weights of that moment.",
        "Should each loss make its own update?",
    )


def _keyword(calls: Calls, name: str) -> tuple[str, edits.Edits]:
    frame = calls.first.direct_frame()
    made = edits.set_keyword(frame, source.call(frame), name, "True")
    return f"Pass `{name}=True` at {places.line(calls.first)}.", made


def _retained(calls: Calls, question: str) -> Choice:
    change, made = _keyword(calls, "retain_graph")
    effect = "Both gradients are exact, since no weight that they need changes in between."
    return Choice(change, effect, question, made)


def _created(calls: Calls) -> Choice:
    change, made = _keyword(calls, "create_graph")
    effect = "What is computed from that gradient is trained too."
    question = f"Does the gradient from {places.line(calls.first)} go into a loss, to be trained?"
    return Choice(change, effect, question, made)

"""`requires_grad` is set on a tensor that has a graph."""

from __future__ import annotations

from torch import nn

from repro.tracing.advice import leaves as leaf_advice
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.stack import names, places, source


class Id(Ids):
    ENTRY = "requires-grad-non-leaf"
    ITERATED_INPUT = "iterated-input"
    FREEZING_AN_OUTPUT = "freezing-an-output"
    PARAMETER_WITH_HISTORY = "parameter-with-history"


def diagnose(failure: Failure) -> Finding | None:
    if not failure.call.tensors:
        return None
    tensor, raised = failure.call.tensors[0], failure.raised_place("the flag is set here")
    site = failure.recording.made(tensor)
    made = failure.place(Role.MADE, "it gets a graph here", site)
    seen = "The tensor has a `grad_fn`, and only a leaf's flag can be changed."
    if isinstance(tensor, nn.Parameter) and site and made:
        update = leaf_advice.unrecorded(site.user_frame(), question="")
        summary = f"The write at {places.line(site)} gave {failure.models.quoted(tensor)} a graph."
        advice = Advice(summary, [update])
        return Finding.of(Id.PARAMETER_WITH_HISTORY, [made, raised], made, seen=seen, advice=advice)
    frame = failure.raised.direct_frame()
    name = source.quote(names.operand(frame), "the tensor")
    is_set = bool(next(iter([*failure.call.args[1:], *failure.call.kwargs.values()]), True))
    choices = (_setting if is_set else _clearing)(name, places.line(failure.raised))
    advice = Advice(f"Since {places.line(site)}, {name} is not a leaf.", choices)
    about = Id.ITERATED_INPUT if is_set else Id.FREEZING_AN_OUTPUT
    return Finding.of(about, [made, raised], raised, seen=seen, advice=advice)


def _setting(name: str, where: str) -> list[Choice]:
    fresh = Choice(
        f"At {where}, replace {name} with its `.detach().requires_grad_()`.",
        "It becomes a leaf and gets the gradient. What it was computed from gets none.",
        "Is it a new starting point, as in an attack, or for a critic's gradient penalty?",
    )
    kept = Choice(
        f"Delete {where}. To read its `.grad`, call `retain_grad()` on it there.",
        "It requires grad already, and the gradient flows on through it.",
        "Should this loss also train what it was computed from?",
    )
    return [fresh, kept]


def _clearing(name: str, where: str) -> list[Choice]:
    constant = Choice(
        f"At {where}, replace {name} with its `.detach()`.",
        "Nothing that it was computed from gets a gradient through it.",
        "Is it a target or another constant?",
    )
    frozen = Choice(
        f"Delete {where}, and call `requires_grad_(False)` on that layer before the forward pass. "
        "If it has trained already, also set each of its `.grad` to None.",
        "That layer stays as it is, and the layers before it go on learning.",
        "Should only the layer that made it be frozen?",
    )
    return [constant, frozen]

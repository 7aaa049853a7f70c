"""`autograd.grad` or `backward(inputs=...)` is asked about a tensor that does not require grad."""

from __future__ import annotations

from torch import nn

from repro.tracing.advice import leaves as leaf_advice
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph
from repro.tracing.stack import places


class Id(Ids):
    ENTRY = "input-without-grad"
    DATA_NOT_MARKED = "data-not-marked"
    FROZEN_PARAMETERS = "frozen-parameters"
    FROZEN_ACTIVATION = "frozen-activation"


def diagnose(failure: Failure) -> Finding | None:
    call = failure.call
    asked = call.args[1] if failure.site.op == "grad" else call.kwargs.get("inputs")
    lacking = [tensor for tensor in graph.tensors_in(asked) if not tensor.requires_grad]
    if not lacking:
        return None
    if isinstance(lacking[0], nn.Parameter):
        return _frozen(failure, lacking)
    record = failure.recording.without_graph(lacking[0])
    asking = failure.backward_place("its gradient is asked for here")
    frame = record.made.near(failure.site) if record else None
    if record is None or frame is None:
        advice = Advice("Call `requires_grad_()` on that input before the forward pass uses it.")
        return Finding.of(Id.DATA_NOT_MARKED, [asking], None, advice=advice)
    made = failure.place(Role.MADE, "made here", record.made, frame)
    return Finding.of(
        Id.FROZEN_ACTIVATION if record.frozen else Id.DATA_NOT_MARKED,
        [made, asking],
        made,
        seen="One of the inputs does not require grad.",
        advice=leaf_advice.unmarked(lacking[0], frame, failure.variables),
    )


def _frozen(failure: Failure, parameters: list[nn.Parameter]) -> Finding:
    leaves = [failure.recording.leaf(parameter) for parameter in parameters]
    frozen = places.place(Role.FROZEN, "frozen here", leaves[0].frozen)
    asking = failure.backward_place("its gradient is asked for here")
    fewer = Choice(
        f"At {places.line(failure.site)}, ask only for those with `requires_grad`, and use the "
        "same list wherever the results are paired with parameters.",
        "The others' gradients are the same.",
        "Are they meant to be frozen?",
    )
    thawed = Choice(
        "Call `requires_grad_(True)` on them before the forward pass.",
        "They get gradients, and an optimizer that holds them will move them.",
        "Do you need their gradients?",
    )
    summary = f"The call asks for the gradient of {failure.models.listed(leaves)}, which is frozen."
    return Finding.of(
        Id.FROZEN_PARAMETERS,
        [frozen, asking],
        asking,
        seen="One of the inputs is a parameter that does not require grad.",
        inferred="It was frozen on purpose, so the call should leave it out.",
        advice=Advice(summary, [fewer, thawed]),
        parameters=failure.models.names(leaves),
    )

"""A tensor with a graph is handed to NumPy. Whether to detach it depends on where it goes."""

from __future__ import annotations

from repro.tracing.advice import edits
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids
from repro.tracing.stack import names, places, source
from repro.tracing.stack.source import quote


class Id(Ids):
    ENTRY = "numpy-requires-grad"


def diagnose(failure: Failure) -> Finding | None:
    if not failure.call.tensors:
        return None
    frame, where = failure.raised.direct_frame(), places.line(failure.raised)
    is_method = source.last_name(source.call(frame)) == "numpy"
    tensor = names.operand(frame) if is_method else None
    how = f"Add `.detach()` to {quote(tensor)}" if quote(tensor) else "Detach each tensor"
    shown = Choice(
        f"{how} at {where}.",
        "No gradient flows through the NumPy value, and nothing else changes.",
        "Is the value only shown, logged or stored?",
        edits.append(frame, tensor, ".detach()"),
    )
    trained = Choice(
        f"Compute {where}, and what follows from it, with torch's functions.",
        "The gradient flows through. With `detach()` it would be lost in silence.",
        "Does the value go into the loss?",
    )
    raised = failure.raised_place()
    advice = Advice(
        f"The call at {where} gives NumPy a tensor that requires grad.", [shown, trained]
    )
    return Finding.of(Id.ENTRY, [raised], raised, seen="PyTorch refused this call.", advice=advice)

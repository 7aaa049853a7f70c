"""A tensor with a graph is handed to NumPy. Whether to detach it depends on where it goes."""

from __future__ import annotations

from repro.tracing.advice import edits
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids
from repro.tracing.recording import graph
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
    # The array shares the tensor's memory, and an optimizer would go on changing a weight's.
    is_weight = graph.base_of(failure.call.tensors[0]).is_leaf
    method = ".detach().clone()" if is_weight else ".detach()"
    how = f"Add `{method}` to {quote(tensor) or 'each tensor'}"
    shared = " It can share the tensor's memory, so do not change it in place." * (not is_weight)
    shown = Choice(
        f"{how} at {where}.",
        f"No gradient flows through the NumPy value.{shared}",
        "Is the value only shown or stored, or a constant in the loss, as a target or an advantage "
        "is?",
        edits.append(frame, tensor, method),
    )
    trained = Choice(
        f"Compute {where}, and what follows from it, with torch's functions.",
        "The gradient flows through. With `detach()` it would be lost in silence.",
        "Should the loss train the model through this value?",
    )
    raised = failure.raised_place()
    advice = Advice(
        f"The call at {where} gives NumPy a tensor that requires grad.", [shown, trained]
    )
    return Finding.of(Id.ENTRY, [raised], raised, seen="PyTorch refused this call.", advice=advice)

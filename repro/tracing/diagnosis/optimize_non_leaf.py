"""An optimizer is given a tensor that was computed from another."""

from __future__ import annotations

from torch import Tensor

from repro.tracing.advice import leaves as leaf_advice
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.stack import places


class Id(Ids):
    ENTRY = "optimize-non-leaf"
    MOVED_AFTER_CREATION = "moved-after-creation"
    SCALED_INITIAL_VALUE = "scaled-initial-value"
    SLICE_OF_PARAMETER = "slice-of-parameter"
    CONSTRAINED_VALUE = "constrained-value"


_OPERATIONS = {
    Id.MOVED_AFTER_CREATION: "to cuda cpu float double half type",
    Id.SCALED_INITIAL_VALUE: "mul rmul div truediv add sub view reshape unsqueeze clone",
    Id.SLICE_OF_PARAMETER: "getitem narrow select chunk split",
}


def diagnose(failure: Failure) -> Finding | None:
    tensor = failure.local("add_param_group", "param")
    site = failure.recording.made(tensor) if isinstance(tensor, Tensor) else None
    if site is None:
        return None
    made = failure.place(Role.MADE, "computed from another tensor here", site)
    given = failure.raised_place("given to the optimizer here")
    op, where = site.op.strip("_"), places.line(site)
    about = next((k for k, ops in _OPERATIONS.items() if op in ops.split()), Id.CONSTRAINED_VALUE)
    start = leaf_advice.made_a_leaf(site, f"Does {where} only give it its starting value?")
    raw = Choice(
        f"Give the optimizer the tensor that it is computed from, and repeat {where} in each step.",
        f"That tensor learns, and `{op}` holds in every step.",
        f"Should `{op}` hold throughout training?",
    )
    rows = Choice(
        "Make that part a parameter of its own, and `torch.cat` it with the fixed part, detached, "
        "in each forward pass. Use the result wherever the whole was used.",
        "Only that part gets a gradient.",
    )
    choices = {Id.SLICE_OF_PARAMETER: [rows], Id.CONSTRAINED_VALUE: [raw, start]}
    summary = f"{failure.models.quoted(tensor)} is the result of `{op}` ({where}), and not a leaf."
    return Finding.of(
        about,
        [made, given],
        given if about is Id.CONSTRAINED_VALUE else made,
        seen="The tensor has a `grad_fn`.",
        advice=Advice(summary[0].upper() + summary[1:], choices.get(about, [start, raw])),
    )

"""A `GradScaler` met float16 gradients: finds the line that gave the parameters that dtype."""

from __future__ import annotations

import ast

import torch
from torch.optim import Optimizer

from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording.events import parameters_of
from repro.tracing.stack import names, places
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "unscale-fp16-gradients"
    MODEL_IN_HALF = "model-in-half"
    TRAINED_PART_IN_HALF = "trained-part-in-half"


def diagnose(failure: Failure) -> Finding | None:
    optimizer = failure.local("_unscale_grads_", "optimizer")
    if not isinstance(optimizer, Optimizer):
        return None
    halves = [p for p in parameters_of(optimizer) if p.dtype == torch.float16 and p.requires_grad]
    leaves = [failure.recording.leaf(parameter) for parameter in halves]
    site = leaves and (leaves[0].cast or leaves[0].made)
    if not site:
        return None
    listed, where = failure.models.listed(leaves), places.line(site)
    label = "cast to float16 here" if leaves[0].cast else "made in float16 here"
    cast = places.place(Role.WRITTEN, label, site)
    has_frozen = any(leaf.frozen for leaf in failure.recording.leaves())
    has_begun = any(one.site.tick < site.tick for one in failure.recording.passes)
    summary = f"Since {where}, the trained weights of {listed} are float16."
    return Finding.of(
        Id.TRAINED_PART_IN_HALF if has_frozen else Id.MODEL_IN_HALF,
        [cast, failure.raised_place("unscaled here")],
        cast,
        seen="The optimizer holds float16 parameters, and a scaler needs them in float32.",
        advice=Advice(summary, [_on_a_copy(site) if has_begun else _in_float32(where, has_frozen)]),
        parameters=failure.models.names(leaves),
    )


def _on_a_copy(cast: Site) -> Choice:
    model = names.operand(cast.user_frame())
    return Choice(
        f"A module's `to()` and `half()` change it in place. At {places.line(cast)}, cast "
        f"`copy.deepcopy({ast.unparse(model) if model else 'model'})`, and use that copy there.",
        "The trained weights stay in float32. Casting them back would keep the rounding.",
    )


def _in_float32(where: str, has_frozen: bool) -> Choice:
    change = f"Keep the model in float32 at {where}, and run the forward pass under `autocast`."
    if has_frozen:
        change = (
            f"After {where}, and before the optimizer or DDP gets the model, call `.float()` on "
            "the layers that learn. Run the forward pass under `autocast`."
        )
    return Choice(change, "Operations still run in float16, and the gradients arrive in float32.")

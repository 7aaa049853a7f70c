"""Tells, from the calls that they make, when torch's clipping functions run."""

from __future__ import annotations

from torch import Tensor

from repro.tracing.recording.events import Call
from repro.tracing.stack.variables import locals_of

_FILE = "nn/utils/clip_grad.py"
UNSCALE = "_amp_foreach_non_finite_check_and_unscale_"  # the call that a `GradScaler` makes
NO_LIMIT = 1e6  # programs pass such a bound when they only want the norm


def parameter_of(call: Call) -> Tensor | None:
    """The parameter whose gradient is about to be clipped."""
    return call.args[0] if call.op == "grad" and call.is_from(_FILE) and _limits(call) else None


def finds_nothing(call: Call) -> bool:
    """With no gradient to clip, the norm is a constant."""
    return call.op == "tensor" and call.is_from(_FILE) and _limits(call)


def _limits(call: Call) -> bool:
    frame, file = call.frame, call.frame.f_code.co_filename
    while frame.f_code.co_name not in ("clip_grad_norm_", "clip_grad_value_"):
        if frame.f_back is None or frame.f_back.f_code.co_filename != file:
            return False
        frame = frame.f_back
    local = locals_of(frame)
    bound = local.get("max_norm", local.get("clip_value"))
    return isinstance(bound, int | float) and bound < NO_LIMIT

"""Tells where a gradient that is not finite began, for anomaly mode's error and for the audit."""

from __future__ import annotations

from repro.tracing.analysis.models import Models
from repro.tracing.finding import Finding
from repro.tracing.recording.nans import Origin
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site

# For each operation, its cause in anomaly-nan and in nan-gradient.
_CAUSES = {
    **dict.fromkeys(("sqrt", "pow", "rsqrt", "std"), ("sqrt-at-zero", "sqrt-of-zero")),
    **dict.fromkeys(("div", "truediv"), ("masked-after-division", "unused-where-branch")),
    **dict.fromkeys(("softmax", "masked_fill"), ("fully-masked-row", "fully-masked-softmax")),
    **dict.fromkeys(("sub", "mse_loss", "l1_loss"), ("nan-in-data", "masked-after-loss")),
    "log": ("log-of-zero", "unused-where-branch"),
    "exp": ("diverged", "unused-where-branch"),
    "linalg_eigh": (None, "repeated-eigenvalues"),
}
_ROOTS = ("sqrt", "pow")
_SINGULAR = ("sqrt-at-zero", "root-of-negative", "masked-after-division", "log-of-zero")
_HARMLESS = ("linear", "matmul", "conv1d", "conv2d", "add", "sub", "mul", "mse_loss", "l1_loss")


def tell(entry: str, origin: Origin, call: Site, models: Models) -> Finding:
    value = places.step(
        "value first not finite here", origin.forward, module=models.module_at(origin.forward)
    )
    gradient = places.step(
        "gradient first not finite here", origin.site, module=models.module_at(origin.site)
    )
    seen = f"{origin.node} took a finite gradient and gave one that is not."
    began = origin.forward or origin.site
    if origin.forward:
        seen += f" In forward, `{origin.forward.op}` had given a NaN or an infinity."
    cause = _CAUSES.get(began.op.strip("_") if began else "", (None, None))[entry != "anomaly-nan"]
    if cause == "sqrt-at-zero" and origin.forward and origin.forward.op.strip("_") in _ROOTS:
        cause = "root-of-negative"  # at zero, the value itself is finite
    steps = [value, gradient, places.step("in the backward pass started here", call)]
    if entry == "anomaly-nan" and any(".scale(" in step.place.source for step in steps if step):
        scaled = "The loss is scaled, and a scaler overflows on purpose; no line need be at fault."
        if origin.forward is None and cause not in _SINGULAR:
            return places.finding(
                entry, "loss-scale-overflow", steps, None, inferred=scaled, unseen=""
            )
    inferred = ""
    if began and cause not in _SINGULAR and began.op.strip("_") in _HARMLESS:
        inferred = f"`{began.op}` has no singular point: look at its data, weights and step size."
    return places.finding(entry, cause, steps, value or gradient, seen=seen, inferred=inferred)

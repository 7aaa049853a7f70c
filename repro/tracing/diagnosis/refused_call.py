"""Errors for which the call that PyTorch refuses is the thing to change, whatever led to it."""

from __future__ import annotations

from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding

ENTRIES = (
    "apply-requires-grad",
    "assigned-grad-not-tensor",
    "checkpoint-keyword-arguments",
    "detach-view-inplace",
    "export-requires-grad",
    "forward-ad-nested",
    "forward-ad-no-level",
    "func-mutate-captured",
    "func-no-storage",
    "functional-hessian-non-scalar",
    "functional-inputs-type",
    "functional-vector",
    "gradient-not-a-tensor",
    "gradient-not-contiguous",
    "inference-tensor-requires-grad",
    "integer-requires-grad",
    "lbfgs-closure",
    "no-grad-without-call",
    "numpy-conjugate-bit",
    "out-argument",
    "requires-grad-called",
    "resize-requires-grad",
    "saved-tensors-not-writable",
    "scaler-closure",
    "variable-not-tensor",
    "vmap-control-flow",
    "vmap-dynamic-shape",
    "vmap-item",
)


def diagnose(failure: Failure) -> Finding | None:
    """Not for a copy of the error, from a worker or a wrapper, nor for a library's own call."""
    inner = failure.error.__cause__ or failure.error.__context__
    quoted = str(inner or "")[:80]
    if "Traceback (most recent" in failure.message or (quoted and quoted in failure.message):
        return None
    raised = failure.raised_place()
    if raised is None or raised.inside:
        return None
    return Finding.of(None, [raised], raised, seen="PyTorch refused this call.")

"""Which entries people meet most. The order is an estimate from public reports, model-labelled."""

from __future__ import annotations

MOST_COMMON = """
    modified-inplace no-grad-fn backward-second-time ddp-unfinished-reduction anomaly-nan
    non-scalar-backward numpy-requires-grad leaf-inplace ddp-marked-ready-twice
    unscale-fp16-gradients checkpoint-no-input-grad multi-view-inplace derivative-not-implemented
    leaf-view-inplace custom-function-view-inplace invalid-gradient-shape unused-input
    loss-dtype-mismatch scaler-no-inf-checks checkpoint-recompute-mismatch integer-requires-grad
    optimize-non-leaf grad-output-shape input-without-grad requires-grad-non-leaf non-leaf-grad
    none-grad loss-not-a-tensor assign-tensor-as-parameter deepcopy-non-leaf legacy-function
    gradient-count inference-tensor-saved inference-tensor-inplace empty-parameter-list
    ddp-grad-strides invalid-gradient-device checkpoint-use-reentrant scaler-unscale-twice
    out-argument copy-construct scalar-conversion hook-without-grad non-full-backward-hook
    create-graph-cycle
""".split()  # noqa: SIM905
MOST_COMMON_SILENT = """
    graph-kept-across-steps nan-gradient parameter-without-gradient parameter-not-in-optimizer
    missing-zero-grad zero-grad-before-step loss-broadcasts zero-gradient double-softmax
    nothing-trainable clipping-has-no-effect frozen-weights-change constant-loss-term
    accumulation-wrong-scale
""".split()  # noqa: SIM905


def share(entry_id: str) -> float:
    """1 for the most common of its kind, falling to 0 for all that are in neither list."""
    ids = MOST_COMMON_SILENT if entry_id in MOST_COMMON_SILENT else MOST_COMMON
    return 1 - ids.index(entry_id) / len(ids) if entry_id in ids else 0

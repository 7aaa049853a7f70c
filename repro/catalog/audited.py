"""Which causes of the silent entries `run --audit` notices. A test holds this to real runs."""

from __future__ import annotations

from typing import NamedTuple

from repro.catalog.entry import Cause, Entry

# On the cause's own repro, at its marked line.
AT_THE_LINE = {
    "autocast-stale-weights": ("around-the-loop",),
    "checkpoint-stale-closure": ("loop-variable",),
    "clipping-has-no-effect": ("outside-backward-and-step",),
    "clipping-scaled-gradients": ("no-unscale", "several-optimizers"),
    "clipping-spreads-nan": ("one-bad-parameter",),
    "constant-loss-term": ("item-in-loss", "computed-in-numpy"),
    "custom-backward-not-called": ("forward-called-directly", "backward-on-module"),
    "ddp-gradients-not-averaged": ("wrapper-bypassed", "second-backward"),
    "double-softmax": ("softmax-before-cross-entropy", "sigmoid-before-logits-loss"),
    "float16-gradient-underflow": ("no-loss-scaling",),
    "frozen-weights-change": (
        "flag-on-module",
        "batchnorm-statistics",
        "momentum-on-zero-gradient",
    ),
    "fsdp-optimizer-before-sharding": ("built-too-early",),
    "graph-kept-across-steps": ("running-total", "evaluation-with-grad", "moving-average"),
    "hook-registered-repeatedly": ("inside-the-loop", "sharded-forward"),
    "loss-broadcasts": ("column-minus-vector",),
    "missing-zero-grad": ("never-cleared", "lightning-manual", "lbfgs-closure"),
    "nan-gradient": (
        "unused-where-branch",
        "masked-after-loss",
        "sqrt-of-zero",
        "fully-masked-softmax",
        "repeated-eigenvalues",
    ),
    "nothing-trainable": (
        "adapter-loaded-frozen",
        "loss-made-to-require-grad",
        "input-requires-grad",
    ),
    "parameter-not-in-optimizer": (
        "replaced-after-optimizer",
        "parameter-moved",
        "unfrozen-later",
        "built-in-forward",
    ),
    "penalty-without-create-graph": ("gradient-penalty",),
    "sample-or-rsample": ("rsample-in-policy-gradient",),
    "saved-tensor-overwritten": ("written-through-data", "stored-on-ctx", "fused-optimizer-step"),
    "wrong-custom-gradient": ("grad-output-ignored", "gradients-swapped"),
    "zero-grad-before-step": (
        "between-backward-and-step",
        "inside-accumulation",
        "accelerate-before-backward",
    ),
    "zero-gradient": ("rounding", "softmax-over-one", "single-logit"),
}
# The note names another line than the marked one: where the trouble shows, or a call of a trainer.
AT_ANOTHER_LINE = {
    "ddp-gradients-not-averaged": ("cast-after-wrapping",),
    "parameter-not-in-optimizer": ("python-list",),
    "trainer-grad-norm-nan": ("adam-on-float16", "float16-overflow"),
    "trainer-zero-grad-norm": ("all-labels-ignored",),
    "zero-gradient": ("rounded-predictions",),
}
# These repros have no optimizer, and only an optimizer says which parameters should learn.
WITH_AN_OPTIMIZER = {
    "parameter-without-gradient": (
        "detached-activation",
        "rewrapped-in-parameter",
        "result-discarded",
        "no-grad-downstream",
        "only-indices-used",
    ),
}


class Coverage(NamedTuple):
    noticed: list[Cause]
    missed: list[Cause]
    needs_optimizer: bool


def coverage(entry_id: str, entry: Entry) -> Coverage:
    tables = (AT_THE_LINE, AT_ANOTHER_LINE, WITH_AN_OPTIMIZER)
    ids = {cause for table in tables for cause in table.get(entry_id, ())}
    return Coverage(
        [cause for cause in entry.causes if cause.id in ids],
        [cause for cause in entry.causes if cause.id not in ids],
        entry_id in WITH_AN_OPTIMIZER,
    )

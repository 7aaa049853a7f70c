"""One-line probes that lead from what people see to entries.

tests/site/test_probes.py runs each on a healthy program and on one with each entry's fault.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

BEFORE_BACKWARD = "just before `loss.backward()`"
BEFORE_STEP = "just before `optimizer.step()`"


class Probe(NamedTuple):
    """`means` is what follows when `print(test)` shows True."""

    where: str
    test: str
    means: str
    entries: tuple[str, ...]


_NO_GRADIENT = Probe(
    BEFORE_STEP,
    "any(p.requires_grad and p.grad is None for p in model.parameters())",
    "A trainable parameter has no gradient.",
    ("parameter-without-gradient", "zero-grad-before-step"),
)
BY_SIGHT = {
    "The loss is flat": (
        _NO_GRADIENT,
        Probe(
            BEFORE_STEP,
            "any(p.grad is not None and not p.grad.any() for p in model.parameters())",
            "A gradient is all zeros. In LoRA's first step that is normal.",
            ("zero-gradient", "float16-gradient-underflow"),
        ),
        Probe(
            BEFORE_STEP,
            "bool({p for p in model.parameters() if p.requires_grad}"
            ' - {p for g in optimizer.param_groups for p in g["params"]})',
            "A trainable parameter is not in this optimizer.",
            ("parameter-not-in-optimizer",),
        ),
        Probe(
            "before a loss such as `mse_loss(output, target)`",
            "output.shape != target.shape",
            "The shapes differ, so a loss that does not refuse them broadcasts them.",
            ("loss-broadcasts",),
        ),
        Probe(
            "before `cross_entropy(output, target)`",
            "bool(output.min() >= 0 and (output.sum(1) - 1).abs().max() < 1e-2)",
            "The loss gets probabilities, where it expects logits.",
            ("double-softmax",),
        ),
    ),
    "The loss or a gradient is NaN": (
        Probe(
            BEFORE_BACKWARD,
            "not loss.isfinite()",
            "The loss is not finite. If no earlier step had a NaN gradient, look at the forward "
            "pass and its inputs.",
            ("anomaly-nan",),
        ),
        Probe(
            BEFORE_STEP,
            "bool(loss.isfinite()) and any(p.grad is not None and not p.grad.isfinite().all()"
            " for p in model.parameters())",
            "The loss is finite and a gradient is not. Under `GradScaler` that is normal in a few "
            "steps.",
            ("nan-gradient", "clipping-spreads-nan"),
        ),
    ),
    "The loss explodes": (
        Probe(
            BEFORE_BACKWARD,
            "any(p.grad is not None and p.grad.any() for p in model.parameters())",
            "Gradients from an earlier pass are still there. That is right only while you "
            "accumulate them.",
            ("missing-zero-grad",),
        ),
        Probe(
            BEFORE_STEP,
            "sum(p.grad.norm().item() ** 2 for p in model.parameters() if p.grad is not None)"
            " > 1.01 * max_norm**2",
            "The norm is above the `max_norm` that you clip to.",
            ("clipping-has-no-effect",),
        ),
    ),
    "`.grad` is `None`": (
        Probe(
            "where you read `weight.grad`",
            "not weight.is_leaf",
            "It was computed from another tensor, and only leaves keep a `.grad`.",
            ("non-leaf-grad",),
        ),
        Probe(
            "where you read `weight.grad`",
            "not weight.requires_grad",
            "Autograd does not track it.",
            ("none-grad",),
        ),
        _NO_GRADIENT,
    ),
    "Memory grows": (
        Probe(
            "at the end of a step, for each `total` or list item that outlives it",
            "torch.is_tensor(total) and total.grad_fn is not None",
            "It keeps the step's graph alive.",
            ("graph-kept-across-steps",),
        ),
        Probe(
            BEFORE_STEP,
            "any(len(p._backward_hooks or ()) > 1 for p in model.parameters())",
            "A parameter has several hooks. Look for a `register_hook` inside the loop.",
            ("hook-registered-repeatedly",),
        ),
    ),
}


def for_entries(ids: Collection[str]) -> dict[str, list[Probe]]:
    """Those that lead only to entries of this catalog."""
    usable = {
        sight: [probe for probe in probes if all(entry in ids for entry in probe.entries)]
        for sight, probes in BY_SIGHT.items()
    }
    return {sight: probes for sight, probes in usable.items() if probes}

"""Parameters whose gradient is always zero, behind an operation that is flat."""

from __future__ import annotations

import ast
import ctypes
from collections import deque

from torch import Tensor

from repro.tracing.advice import edits
from repro.tracing.analysis.models import Models
from repro.tracing.audit.rule import Backward
from repro.tracing.audit.suspects import Notes, SuspectRule
from repro.tracing.audit.training import ParameterState, Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph, values
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Frame, Site


class Id(Ids):
    ENTRY = "zero-gradient"
    ROUNDING = "rounding"
    SOFTMAX_OVER_ONE = "softmax-over-one"


_FLAT = ("RoundBackward", "SignBackward", "FloorBackward", "CeilBackward", "TruncBackward")


class ZeroGradient(SuspectRule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._flat: deque[tuple[int, Site]] = deque(maxlen=32)
        self._predictions: set[int] = set()  # calls whose result a loss takes as probabilities

    def before_backward(self, backward: Backward) -> None:
        for node, site in backward.nodes:
            if site and (node.name().startswith(_FLAT) or _is_softmax_of_one(node, site)):
                self._flat.append((self.recording.leaves_below(node), site))
            elif node.name() == "BinaryCrossEntropyBackward0":
                made = filter(None, map(graph.site_of, graph.children(node)))
                self._predictions.update(one.key() for one in made)

    def after_backward(self, backward: Backward) -> None:
        if not self.training.has_optimizer and (self._flat or self._suspects):
            self.review(backward.reached, backward.site)

    def is_suspect(self, parameter: Tensor, leaf: Leaf, state: ParameterState) -> bool:
        if not any(bits & leaf.bit for bits, _ in self._flat):
            return False
        return values.is_readable(parameter.grad) and not parameter.grad.any()

    def judge(self, leaves: list[Leaf], step: Site, models: Models) -> Notes:
        by_line: dict[Frame | None, tuple[Site, list[Leaf]]] = {}
        for leaf in leaves:
            behind = (site for bits, site in reversed(self._flat) if bits & leaf.bit)
            if site := max(behind, key=lambda site: site.tick, default=None):
                by_line.setdefault(site.user_frame(), (site, []))[1].append(leaf)
        return [
            (_note(site, some, step, models, site.key() in self._predictions), some)
            for site, some in by_line.values()
        ]


def _is_softmax_of_one(node: graph.Node, site: Site) -> bool:
    if node.name() not in ("SoftmaxBackward0", "LogSoftmaxBackward0") or not site.own_frame():
        return False
    dim = ctypes.c_int64(getattr(node, "_saved_dim", 0)).value  # it is given without its sign
    shape = node._input_metadata[0].shape
    return bool(shape) and shape[dim] == 1


def _note(site: Site, leaves: list[Leaf], step: Site, models: Models, is_last: bool) -> Finding:
    flat = places.place(Role.CUT, "the gradient becomes zero here", site)
    summary = f"`{site.op}` ({places.line(site)}) is flat, so {models.listed(leaves)} cannot learn."
    is_softmax = "softmax" in site.op
    return Finding.of(
        Id.SOFTMAX_OVER_ONE if is_softmax else Id.ROUNDING,
        [
            flat,
            places.place(
                Role.STEP, "the optimizer steps here", step if step.op == "step" else None
            ),
        ],
        flat,
        seen=f"In every step, the gradient was zero for {models.listed(leaves)}.",
        advice=Advice(summary, _over_several(site) if is_softmax else _unrounded(site, is_last)),
        parameters=models.names(leaves),
    )


def _over_several(site: Site) -> list[Choice]:
    where, effect = places.line(site), "The result then depends on the scores."
    return [
        Choice(
            f"At {where}, take it over the dimension that holds them. Today's has size 1.",
            effect,
            "Should it weigh several scores against each other?",
        ),
        Choice(
            f"Remove the softmax at {where}, and make the loss `binary_cross_entropy_with_logits`, "
            "with your reduction and weights, and labels that are floats of the output's shape.",
            effect,
            "Is it the one output of a classifier?",
        ),
    ]


def _unrounded(site: Site, is_last: bool) -> list[Choice]:
    """At a probability of exactly 0 or 1, a gradient that is passed through is enormous."""
    plain = Choice(
        f"Give the loss the values from before `{site.op}`, and keep that for metrics.",
        "The loss then changes with them.",
        "Is it a prediction that the loss compares with the labels?" * (not is_last),
    )
    return [plain] if is_last else [_straight_through(site), plain]


def _straight_through(site: Site) -> Choice:
    frame, op = site.direct_frame(), site.op.rstrip("_")
    node, operand = source.call(frame), names.operand(frame)
    said = f"name its argument `x`, and write `x.{op}().detach() + (x - x.detach())`"
    made = edits.Edits()
    if frame and node and isinstance(operand, ast.Name) and op == site.op:
        text = f"{edits.code(frame, node)}.detach() + ({operand.id} - {operand.id}.detach())"
        said, made = f"`{text}`", edits.replace(frame, node, f"({text})")
    return Choice(
        f"Pass the gradient straight through: {said}.",
        f"The values stay the same, and the gradient passes as if `{op}` were not there.",
        "Does the model need these values, as in quantization?",
        made,
    )

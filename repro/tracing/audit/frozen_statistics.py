"""A frozen BatchNorm layer in a frozen backbone still updates its running statistics."""

from __future__ import annotations

import ast
from typing import NamedTuple

import torch
from torch import Tensor

from repro.tracing.audit.rule import Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import values
from repro.tracing.recording.events import Call
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Frame, Site


class Id(Ids):
    ENTRY = "frozen-weights-change"
    BATCHNORM_STATISTICS = "batchnorm-statistics"


STEPS = 3  # after which a teacher that follows its student would have moved


class Layer(NamedTuple):
    weight: Leaf
    was: Tensor
    used: Site
    step: int


class FrozenStatistics(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._layers: dict[int, Layer | None] = {}  # one for each line that froze some

    def after_call(self, call: Call) -> None:
        weight = call.kwargs.get("weight") if call.op == "batch_norm" else None
        if weight is None or not call.kwargs.get("training") or call.args[1] is None:
            return
        # A key encoder runs without grad mode, and a GAN's critic gets an input with a graph.
        if call.result.requires_grad or not torch.is_grad_enabled() or not call.kwargs["momentum"]:
            return
        leaf = self.recording.leaf(weight)
        if leaf.frozen and leaf.frozen.own_frame() and values.is_readable(weight):
            layer = Layer(leaf, weight.detach().clone(), call.site(), self.training.step)
            self._layers.setdefault(leaf.frozen.key(), layer)

    def after_step(self, step: Step) -> None:
        for key, layer in self._layers.items():
            if layer and self.training.step >= layer.step + STEPS:
                self._layers[key], weight = None, layer.weight.tensor()
                if (
                    weight is not None
                    and values.is_readable(weight)
                    and weight.device == layer.was.device
                ):
                    self._judge(layer, weight)

    def _judge(self, layer: Layer, weight: Tensor) -> None:
        if layer.weight.frozen and torch.equal(weight, layer.was):
            models = self.training.search()
            self.add(_note(layer, models.quoted(models.owner(weight))))


def _note(layer: Layer, name: str) -> Finding:
    frame = _train_call(layer.used)
    switched = places.place(Role.GRAD_MODE, "put into training mode here", None, frame)
    frozen = places.place(Role.FROZEN, "frozen here", layer.weight.frozen)
    first = f"right after {places.line(frame)}" if frame else "before training"
    fixed = Choice(
        f"Call `eval()` on the frozen part {first}, and after each later `train()`.",
        "It then normalises with the statistics that it came with, and keeps them.",
        "Should the frozen part stay exactly as it is?",
    )
    adapting = Choice(
        "Put `# repro: ignore` on the line.",
        "Its outputs go on changing as it sees your data.",
        "Should its statistics adapt to your data?",
    )
    return Finding.of(
        Id.BATCHNORM_STATISTICS,
        [frozen, switched, places.place(Role.WRITTEN, "its statistics change here", layer.used)],
        switched or frozen,
        seen=f"{name} is frozen and in training mode, so each batch updates its statistics.",
        advice=Advice("`requires_grad` does not freeze running statistics.", [fixed, adapting]),
    )


def _train_call(used: Site) -> Frame | None:
    """The last `model.train()` above the call, in the innermost function that has one."""
    for frame in used.user_frames():
        lines = [
            statement.lineno
            for statement in source.statements(source.scope(frame))
            if isinstance(statement, ast.Expr) and source.last_name(statement.value) == "train"
            if statement.lineno < frame.line
        ]
        if lines:
            return Frame(frame.code, lines[-1])
    return None

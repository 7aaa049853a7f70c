"""A tensor that backward needs has changed, in one of the ways that autograd cannot notice."""

from __future__ import annotations

import ast
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.utils.weak import WeakIdKeyDictionary

from repro.tracing.advice import edits
from repro.tracing.analysis import saved
from repro.tracing.audit.rule import Backward, Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph, values
from repro.tracing.recording.events import Call
from repro.tracing.stack import names, places, sites, source
from repro.tracing.stack.sites import Frame, Site


class Id(Ids):
    ENTRY = "saved-tensor-overwritten"
    WRITTEN_THROUGH_DATA = "written-through-data"
    STORED_ON_CTX = "stored-on-ctx"
    FUSED_OPTIMIZER_STEP = "fused-optimizer-step"


KEPT = 8  # writes for each storage
_SUMMARY = "Backward uses other values than the forward pass did, so the gradient is wrong."


class Write(NamedTuple):
    site: Site
    layout: tuple[torch.Size, tuple[int, ...], int]
    before: Tensor | None  # a digest of the values; a step is taken to change them


class Overwritten(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._writes = WeakIdKeyDictionary()  # by storage
        self._latest = 0

    def before_write(self, call: Call) -> None:
        target = call.args[0] if call.args else None
        if type(target) is not Tensor or not values.is_readable(target):
            return
        record = self.recording.without_graph(target)
        if record and (record.uncounted or self._is_view_of_data(target)):
            site = call.site()
            if site.own_frame():
                self._add(target, Write(site, _layout(target), _digest(target)))

    def after_step(self, step: Step) -> None:
        for group in step.optimizer.param_groups:
            for parameter in group["params"] if group.get("fused") else ():
                if parameter.grad is not None and values.is_readable(parameter):
                    self._add(parameter, Write(step.site, _layout(parameter), None))

    def before_backward(self, backward: Backward) -> None:
        for node, site in backward.nodes:
            if site and site.tick < self._latest:
                self._check_saved(node, site, backward.site)
            if site and graph.function_of(node):
                self._check_attributes(node, site, backward.site)

    def _is_view_of_data(self, target: Tensor) -> bool:
        record = None if target._base is None else self.recording.without_graph(target._base)
        return bool(record and record.uncounted)

    def _add(self, tensor: Tensor, write: Write) -> None:
        storage = tensor.untyped_storage()
        self._writes[storage] = [*self._writes.get(storage, ())[1 - KEPT :], write]
        self._latest = write.site.tick

    def _check_saved(self, node: graph.Node, site: Site, backward: Site) -> None:
        for tensor in saved.readable(node):
            later = (w for w in self._writes.get(tensor.untyped_storage(), ()) if _after(w, site))
            write = next(later, None)
            if write and _has_changed(tensor, write) and self.is_first(write.site):
                self.add(_written(write, site, backward, _is_weight(tensor)))

    def _check_attributes(self, node: graph.Node, site: Site, backward: Site) -> None:
        for name, tensor in vars(node).items():
            is_tracked = isinstance(tensor, Tensor) and tensor.requires_grad
            history = self.recording.writes_to(tensor) if is_tracked else None
            write = history.writes[-1].site if history else None
            if write and write.tick > site.tick and not write.ran_in("autograd/function.py"):
                stored = _storing(node, name)
                if stored and self.is_first(write):
                    self.add(_on_ctx(stored, name, write, backward))
                    self._explain_backward(node)

    def _explain_backward(self, node: graph.Node) -> None:
        """Its result is wrong too, through no fault of its own."""
        code = getattr(graph.function_of(node), "backward").__code__  # noqa: B009
        self.training.explained.update((code.co_filename, n) for _, _, n in code.co_lines() if n)


def _layout(tensor: Tensor) -> tuple[torch.Size, tuple[int, ...], int]:
    return tensor.shape, tensor.stride(), tensor.storage_offset()


def _digest(tensor: Tensor) -> Tensor:
    flat = tensor.detach().flatten().float()
    return torch.stack([flat.sum(), flat.norm(), flat[::2].sum()])


def _after(write: Write, saving: Site) -> bool:
    """A custom Function saves when its `forward` has ended."""
    is_inside = saving.op == "apply" and write.site.ran_in("autograd/function.py")
    return write.site.tick > saving.tick and not is_inside


def _has_changed(tensor: Tensor, write: Write) -> bool:
    """Programs write to other parts of a buffer, write the same values, and put old ones back."""
    is_whole = tensor.numel() * tensor.element_size() == tensor.untyped_storage().nbytes()
    if not is_whole and _layout(tensor) != write.layout:
        return False
    if write.before is None:
        return True
    now = _digest(tensor.detach().as_strided(*write.layout))
    return not torch.allclose(now, write.before, rtol=1e-5, atol=1e-6, equal_nan=True)


def _is_weight(tensor: Tensor) -> bool:
    return isinstance(graph.base_of(tensor), nn.Parameter)


def _after_fused(where: str, saving: Site, backward: Site) -> list[Choice]:
    effect = "The gradient then belongs to the weights that gave the loss."
    again = Choice(
        f"Repeat the forward pass of {places.line(saving)} after the step at {where}, and "
        f"compute the loss of {places.line(backward)} from that.",
        effect,
        "Does each optimizer have a loss of its own, as in a GAN?",
    )
    earlier = Choice(
        f"Run {places.line(backward)} before the step at {where}.",
        effect,
        "Should that step apply this loss too?",
    )
    return [again, earlier]


def _through_data(where: str, backward: Site, is_weight: bool) -> list[Choice]:
    effect = "The saved tensor keeps its values until backward has used them."
    moved = f"Move {where} below {places.line(backward)}."
    if is_weight:  # a write to a copy would be lost
        return [Choice(moved, effect)]
    copied = Choice(
        f"At {where}, write to a copy and use that: `.detach().clone()` in place of `.data`.",
        effect,
        "Is the result only for a metric or a log?",
    )
    computed = Choice(
        f"At {where}, compute a new tensor, without `.data` and out of place, and use it from "
        "there on.",
        "The gradient then also goes through that operation.",
        "Is the write part of the model?",
    )
    return [copied, computed, Choice(moved, effect, "Does it prepare the next step?")]


def _written(write: Write, saving: Site, backward: Site, is_weight: bool) -> Finding:
    site, where = write.site, places.line(write.site)
    if write.before is None:
        about, how = Id.FUSED_OPTIMIZER_STEP, "A fused step"
        choices = _after_fused(where, saving, backward)
    else:
        about, how = Id.WRITTEN_THROUGH_DATA, "A write through `.data`"
        choices = _through_data(where, backward, is_weight)
    written = places.place(Role.WRITTEN, "overwritten here", site)
    needed = places.place(Role.BACKWARD, "needed here", backward)
    return Finding.of(
        about,
        [places.place(Role.SAVED, "saved here", saving), written, needed],
        written,
        seen=f"{how} changed a tensor that `{saving.op}` had saved, without raising its version.",
        advice=Advice(_SUMMARY, choices),
    )


def _storing(node: graph.Node, name: str) -> Frame | None:
    """The user's line that puts the tensor on `ctx`, if `backward` reads it from there."""
    function = graph.function_of(node)
    forward, backward = (getattr(getattr(function, m), "__code__", None) for m in _METHODS)
    if not (forward and backward and sites.is_users(forward.co_filename)):
        return None
    statements = source.statements(source.scope(Frame(forward, forward.co_firstlineno)))
    for statement in statements if name in backward.co_names else ():
        if any(isinstance(t, ast.Attribute) and t.attr == name for t in names.targets(statement)):
            return Frame(forward, statement.lineno)
    return None


_METHODS = ("forward", "backward")


def _on_ctx(stored: Frame, name: str, write: Site, backward: Site) -> Finding:
    statement = source.statement(stored)
    value = names.value(statement) if len(names.targets(statement)) == 1 else None
    kept = places.place(Role.SAVED, "kept on `ctx` here, where nothing guards it", None, stored)
    choice = Choice(
        f"Keep a copy at {places.line(stored)}, with `.clone()`.",
        "Backward then sees the values of the forward pass.",
        edits=edits.append(stored, value, ".clone()"),
    )
    written = places.place(Role.WRITTEN, "overwritten here", write)
    return Finding.of(
        Id.STORED_ON_CTX,
        [kept, written, places.place(Role.BACKWARD, "needed here", backward)],
        kept,
        seen=f"`ctx.{name}` was changed in place after `forward` had stored it.",
        advice=Advice(_SUMMARY, [choice]),
    )

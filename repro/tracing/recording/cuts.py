"""Passes the places where the graph was cut along the tensors that have no graph."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

import torch
from torch import Tensor

from repro.tracing.recording import graph, operations
from repro.tracing.recording.grad_mode import GradMode
from repro.tracing.recording.leaves import Leaves
from repro.tracing.recording.records import Copies, Cut, CutCall, CutKind, NoGradTensor, Table
from repro.tracing.stack.sites import Site

PER_TENSOR = 8
REMEMBERED = 1024


class Cuts:
    def __init__(self, leaves: Leaves, grad_mode: GradMode) -> None:
        self.tensors: Table[NoGradTensor] = Table()
        self.calls: dict[int, CutCall] = {}
        # Since the last backward, each with the Python number that it gave.
        self.escapes: deque[tuple[Cut, object]] = deque(maxlen=16)
        self._leaves = leaves
        self._grad_mode = grad_mode
        leaves.on_reuse = self._forget

    def derive(self, site: Site, inputs: list[Tensor]) -> NoGradTensor:
        """The record for what an operation without a graph made from `inputs`."""
        if operations.ignores_first(site.op):
            inputs = inputs[1:]
        elif site.op in operations.SHAPED_BY_OTHERS:
            inputs = inputs[:1]
        first = self.tensors.get(id(inputs[0])) if inputs else None
        record = NoGradTensor(site, first.copies if first else Copies(None if inputs else site))
        live = []
        for position, tensor in enumerate(inputs):
            if tensor.requires_grad:
                live.append(tensor)
            elif isinstance(tensor, torch.nn.Parameter):
                record.frozen |= self._leaves.of(tensor).bit
            elif source := self.tensors.get(id(tensor)):
                _inherit(record, source, aside=_is_aside(site.op, position, tensor))
        if site.op.strip("_") == "mul" and len(record.cuts) > 1:
            _set_masks_aside(record)
        if live:
            self._sever(record, live)
        if torch.is_inference_mode_enabled():
            record.inference = self._grad_mode.inference
        elif first and first.inference:
            record.inference, record.inferred = first.inference, first.inferred or first.made
        record.uncounted = site.op == "data" or (
            site.op == "detach" and bool(first and first.uncounted)
        )
        return record

    def attach(self, tensor: Tensor, record: NoGradTensor) -> None:
        self.tensors.release(tensor)
        self.tensors.attach(tensor, record if record.ref is None else replace(record))
        if len(self.tensors) > self.tensors.limit:
            self.tensors.thin(lambda kept: kept.made)

    def absorb(self, target: Tensor, site: Site, inputs: list[Tensor]) -> None:
        """An in-place write brings its inputs' cuts into the target and the target's base."""
        written = self.derive(site, inputs)
        for tensor in (target, target._base):
            if tensor is None or isinstance(tensor, torch.nn.Parameter):
                continue
            if record := self.tensors.get(id(tensor)):
                _inherit(record, written, aside=False)
            else:
                self.attach(tensor, written)

    def escape(self, tensor: Tensor, site: Site, value: object) -> None:
        if tensor.requires_grad:
            left: tuple[Cut, ...] = (self.cut(CutKind.ESCAPE, site, [tensor]),)
        else:
            record = self.tensors.get(id(tensor))
            left = record.cuts if record else ()
        for cut in left:
            if not cut.spent:
                self.escapes.append((replace(cut, escaped=site), _first_float(value)))
                if call := self.calls.get(cut.key):
                    call.escaped = site

    def rebuild(self, record: NoGradTensor, data: object) -> None:
        """Python values became a tensor. The very float that escaped is proof of origin."""
        items = [*data[:32], *data[-32:]] if isinstance(data, (list, tuple)) else [data]
        given = {id(value) for value in map(_first_float, items) if value is not None}
        escapes = list(self.escapes)
        proven = [cut for cut, value in escapes if id(value) in given]
        found = proven or [cut for cut, _ in escapes[-4:]]
        cuts = {cut.key: replace(cut, rebuilt=record.made, guessed=not proven) for cut in found}
        record.cuts = _merged(record.cuts, tuple(cuts.values()))

    def join(self, cuts: tuple[Cut, ...], node: graph.Node | None, size: int = 0) -> None:
        """The values of these cuts go on into another graph, at `node`, as `size` elements."""
        if node is not None:
            node.metadata[graph.CUTS] = node.metadata.get(graph.CUTS, ()) + cuts
        for cut in cuts:
            if not cut.guessed and (call := self.calls.get(cut.key)):
                call.joined, call.rebuilt, call.size = True, cut.rebuilt, max(call.size, size)

    def reached(self, cuts: Iterable[Cut]) -> None:
        for cut in cuts:
            if not cut.guessed and (call := self.calls.get(cut.key)):
                call.in_loss = True

    def cut(self, kind: CutKind, site: Site, live: list[Tensor]) -> Cut:
        node = graph.settled_node(live[0])
        mark = None if node is None else node.metadata.get(graph.PASSED)
        spent = len(live) == 1 and mark is not None and mark[0].frees
        cut = Cut(kind, site, 0, site.key(), source=graph.site_of(node), spent=spent)
        # `loss.item()` after backward is in every loop, and not worth a walk.
        if not spent:
            self._remember(cut)
            self._lose(cut, live)
        return cut

    def _sever(self, record: NoGradTensor, live: list[Tensor]) -> None:
        kind, switch = _kind(record.made.op), None
        if kind is CutKind.NO_GRAD:
            switch = self._grad_mode.switch()
            kind = kind if switch else CutKind.FUNCTION
            # One block is one cut, however many layers run inside it.
            for earlier in record.cuts:
                if earlier.kind is kind and earlier.switch is switch:
                    self._lose(earlier, live)
                    return
        cut = self.cut(kind, record.made, live)
        cut.switch = switch
        record.cuts = _merged(record.cuts, (cut,))

    def _lose(self, cut: Cut, live: list[Tensor]) -> None:
        call = self.calls.get(cut.key)
        for tensor in live:
            behind = self._leaves.behind(tensor)
            cut.lost |= behind
            if call:
                call.lost |= behind
                if type(tensor) is not torch.nn.Parameter:
                    call.lost_through_graph |= behind

    def _remember(self, cut: Cut) -> None:
        earlier = self.calls.pop(cut.key, None)
        call = self.calls[cut.key] = earlier or CutCall(cut)
        call.latest = cut
        if len(self.calls) > REMEMBERED:
            self.calls.pop(list(self.calls)[0], None)

    def _forget(self, bits: int) -> None:
        for call in list(self.calls.values()):
            call.lost &= ~bits
            call.lost_through_graph &= ~bits


def _kind(op: str) -> CutKind:
    if op in ("detach", "detach_", "data", "Variable"):
        return CutKind.DETACH
    if not torch.is_grad_enabled() or torch.is_inference_mode_enabled():
        return CutKind.NO_GRAD
    if op == operations.COMPILED:
        return CutKind.COMPILED
    return CutKind.COPY if op in operations.REBUILDING else CutKind.DISCRETE


def _first_float(value: object) -> object:
    while type(value) in (list, tuple) and value:
        value = value[0]  # type: ignore[index]
    return value if type(value) is float else None


def _is_aside(op: str, position: int, tensor: Tensor) -> bool:
    if op in operations.SELECTING:
        return not tensor.is_floating_point() and (position > 0 or op in ("where", "embedding"))
    return position > 0 and operations.is_loss(op)


def _set_masks_aside(record: NoGradTensor) -> None:
    """A comparison that multiplies another cut value is a mask, and was never meant to train."""
    masks = tuple(cut for cut in record.cuts if cut.site.op.strip("_") in operations.COMPARING)
    if len(masks) < len(record.cuts):
        record.cuts = tuple(cut for cut in record.cuts if cut not in masks)
        record.side = _merged(record.side, masks)


def _inherit(record: NoGradTensor, source: NoGradTensor, *, aside: bool) -> None:
    record.side = _merged(record.side, source.side)
    if aside:
        record.side = _merged(record.side, source.cuts)
    else:
        record.cuts = _merged(record.cuts, source.cuts)
        record.frozen |= source.frozen


def _merged(first: tuple[Cut, ...], second: tuple[Cut, ...]) -> tuple[Cut, ...]:
    if not first or first is second:
        return second
    if not second:
        return first
    by_place = {cut.key: cut for cut in sorted(first + second, key=_worth)}
    return tuple(sorted(by_place.values(), key=_worth)[-PER_TENSOR:])


def _worth(cut: Cut) -> tuple[bool, bool, int]:
    return not cut.spent, not cut.guessed, cut.site.tick

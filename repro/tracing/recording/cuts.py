"""Passes the places where the graph was cut along the tensors that have no graph."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import Any

import torch

from repro.tracing.recording import graph, operations
from repro.tracing.recording.grad_mode import GradMode
from repro.tracing.recording.leaves import Leaves
from repro.tracing.recording.records import Cut, CutKind, Family, NoGradTensor, Table
from repro.tracing.stack.sites import Site

PER_TENSOR = 8
REMEMBERED = 256
OPAQUE = "compiled code"


class Cuts:
    def __init__(self, leaves: Leaves, grad_mode: GradMode) -> None:
        self.notes: Table[NoGradTensor] = Table()
        self.recent: dict[int, Cut] = {}
        # Since the last backward, each with the Python number that it gave.
        self.escapes: deque[tuple[Cut, object]] = deque(maxlen=16)
        self._leaves = leaves
        self._grad_mode = grad_mode

    def derive(self, site: Site, inputs: list[Any]) -> NoGradTensor:
        """The note for what an operation without a graph made from `inputs`."""
        if operations.ignores_first(site.op):
            inputs = inputs[1:]
        elif site.op in operations.SHAPED_BY_OTHERS:
            inputs = inputs[:1]
        first = self.notes.get(id(inputs[0])) if inputs else None
        note = NoGradTensor(site, first.family if first else Family(None if inputs else site))
        live = []
        for position, tensor in enumerate(inputs):
            if tensor.requires_grad:
                live.append(tensor)
            elif isinstance(tensor, torch.nn.Parameter):
                note.frozen |= self._leaves.of(tensor).bit
            elif source := self.notes.get(id(tensor)):
                _inherit(note, source, aside=_is_aside(site.op, position, tensor))
        if site.op.strip("_") == "mul" and len(note.cuts) > 1:
            _set_masks_aside(note)
        if live:
            self._sever(note, live)
        if torch.is_inference_mode_enabled():
            note.inference = self._grad_mode.inference
        elif first and first.inference:
            note.inference, note.inferred = first.inference, first.inferred or first.made
        note.uncounted = site.op == "data" or (
            site.op == "detach" and bool(first and first.uncounted)
        )
        return note

    def attach(self, tensor: Any, note: NoGradTensor) -> None:
        self.notes.release(tensor)
        self.notes.attach(tensor, note if note.ref is None else replace(note))

    def absorb(self, target: Any, site: Site, inputs: list[Any]) -> None:
        """An in-place write brings its inputs' cuts into the target and the target's base."""
        written = self.derive(site, inputs)
        for tensor in (target, target._base):
            if tensor is None or isinstance(tensor, torch.nn.Parameter):
                continue
            if note := self.notes.get(id(tensor)):
                _inherit(note, written, aside=False)
            else:
                self.attach(tensor, written)

    def escape(self, tensor: Any, site: Site, value: object) -> None:
        if tensor.requires_grad:
            left = [self.cut("escape", site, [tensor])]
        else:
            note = self.notes.get(id(tensor))
            carried = note.cuts if note else ()
            left = [replace(cut, rebuilt=site) for cut in carried if not cut.spent]
        for cut in left:
            if not cut.spent:
                self.escapes.append((cut, value if type(value) is float else None))

    def rebuild(self, note: NoGradTensor, data: object) -> None:
        """Python values became a tensor. The very float that `item()` gave is proof of origin."""
        items = data[:64] if type(data) in (list, tuple) else [data]  # type: ignore[index]
        given = {id(item) for item in items if type(item) is float}
        escapes = list(self.escapes)
        proven = [cut for cut, value in escapes if id(value) in given]
        found = proven or [cut for cut, _ in escapes[-4:]]
        cuts = [replace(cut, rebuilt=note.made, guessed=not proven) for cut in found]
        note.cuts = _merged(note.cuts, tuple(cuts))

    def join(self, note: NoGradTensor, site: Site) -> None:
        note.family.used = site
        for cut in note.cuts:
            if not cut.guessed:
                cut.joined = self.recent.get(cut.key, cut).joined = True

    def cut(self, kind: CutKind, site: Site, live: list[Any]) -> Cut:
        node = graph.settled_node(live[0])
        mark = None if node is None else node.metadata.get(graph.PASSED)
        spent = len(live) == 1 and mark is not None and mark[0].frees
        cut = Cut(kind, site, 0, site.key(), source=graph.stamp_of(node), spent=spent)
        # `loss.item()` after backward is in every loop, and not worth a walk.
        if not spent:
            self._lose(cut, live)
            self._remember(cut)
        return cut

    def _sever(self, note: NoGradTensor, live: list[Any]) -> None:
        kind = _kind(note.made.op)
        switch = self._grad_mode.switch() if kind == "grad-off" else None
        if kind == "grad-off":
            # One block is one cut, however many layers run inside it.
            for earlier in note.cuts:
                if earlier.kind in ("grad-off", "function") and earlier.switch is switch:
                    self._lose(earlier, live)
                    return
        cut = self.cut("function" if kind == "grad-off" and not switch else kind, note.made, live)
        cut.switch = switch
        note.cuts = _merged(note.cuts, (cut,))

    def _lose(self, cut: Cut, live: list[Any]) -> None:
        for tensor in live:
            cut.lost |= self._leaves.behind(tensor)

    def _remember(self, cut: Cut) -> None:
        if earlier := self.recent.pop(cut.key, None):
            cut.joined = earlier.joined
        self.recent[cut.key] = cut
        if len(self.recent) > REMEMBERED:
            self.recent.pop(list(self.recent)[0], None)


def _kind(op: str) -> CutKind:
    if op in ("detach", "detach_", "data", "Variable"):
        return "detach"
    if not torch.is_grad_enabled() or torch.is_inference_mode_enabled():
        return "grad-off"
    if op == OPAQUE:
        return "unseen"
    return "rebuilt" if op in operations.REBUILDING else "discrete"


def _is_aside(op: str, position: int, tensor: Any) -> bool:
    if op in operations.SELECTING:
        return not tensor.is_floating_point() and (position > 0 or op in ("where", "embedding"))
    return position > 0 and operations.is_loss(op)


def _set_masks_aside(note: NoGradTensor) -> None:
    """A comparison that multiplies another cut value is a mask, and was never meant to train."""
    masks = tuple(cut for cut in note.cuts if cut.site.op.strip("_") in operations.COMPARING)
    if len(masks) < len(note.cuts):
        note.cuts = tuple(cut for cut in note.cuts if cut not in masks)
        note.side = _merged(note.side, masks)


def _inherit(note: NoGradTensor, source: NoGradTensor, *, aside: bool) -> None:
    note.side = _merged(note.side, source.side)
    if aside:
        note.side = _merged(note.side, source.cuts)
    else:
        note.cuts = _merged(note.cuts, source.cuts)
        note.frozen |= source.frozen


def _merged(first: tuple[Cut, ...], second: tuple[Cut, ...]) -> tuple[Cut, ...]:
    if not first or first is second:
        return second
    if not second:
        return first
    by_place = {cut.key: cut for cut in sorted(first + second, key=_worth)}
    return tuple(sorted(by_place.values(), key=_worth)[-PER_TENSOR:])


def _worth(cut: Cut) -> tuple[bool, bool, int]:
    return not cut.spent, not cut.guessed, cut.site.tick

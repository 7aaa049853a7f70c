"""The last in-place writes to each storage, which covers views and `detach()`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from torch import Size, Tensor

from repro.tracing.recording.records import Record, Table, Write
from repro.tracing.stack.sites import Site

KEPT = 12


@dataclass(slots=True, eq=False)
class History(Record):
    shapes: tuple[Size, ...] = ()
    writes: list[Write] = field(default_factory=list)

    def leaving(self, version: int) -> Write | None:
        return next((w for w in reversed(self.writes) if w.before <= version < w.after), None)


class Writes:
    def __init__(self) -> None:
        self.table: Table[History] = Table()

    def add(self, tensor: Tensor, before: int, site: Site, layer: Site | None) -> None:
        storage = _storage(tensor)
        if storage is None:
            return
        history = self.table.get(id(storage)) or self.table.attach(storage, History())
        base = tensor._base
        history.shapes = (tensor.shape,) if base is None else (tensor.shape, base.shape)
        writes = history.writes
        if writes and writes[-1].after == before and writes[-1].site.stack == site.stack:
            writes[-1].site, writes[-1].after = site, tensor._version
        else:
            target = _target(tensor if base is None else base)
            writes.append(Write(site, before, tensor._version, target, base is not None, layer))
            # The oldest stay too: a tensor is most often saved before any write.
            del writes[KEPT // 3 : -(KEPT - KEPT // 3)]

    def forget_before(self, tick: int) -> None:
        if len(self.table) > self.table.limit:
            self.table.thin(lambda history: history.writes[-1].site, tick)

    def to(self, tensor: Tensor) -> History | None:
        return self.table.get(id(_storage(tensor)))


def _storage(tensor: Tensor) -> object:
    try:
        return tensor.untyped_storage()
    except RuntimeError:  # sparse, or another layout that has none
        return None


def _target(base: Tensor) -> Literal["leaf", "activation", "data"]:
    if not base.requires_grad:
        return "data"
    return "leaf" if base.is_leaf else "activation"

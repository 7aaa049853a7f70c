"""What is remembered about tensors, and the table that forgets it when they die."""

from __future__ import annotations

import weakref
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypeVar

from repro.tracing.stack.sites import Site

CutKind = Literal[
    "detach", "grad-off", "discrete", "rebuilt", "escape", "gradient", "function", "unseen"
]


@dataclass(slots=True, eq=False)
class Record:
    ref: weakref.ref[Any] | None = field(default=None, init=False)


R = TypeVar("R", bound=Record)


class Table(dict[int, R]):
    """Records by the id of their tensor, storage or module.

    An attribute on the tensor would be simpler, but would end up in the user's checkpoints.
    """

    def attach(self, owner: object, record: R) -> R:
        key = id(owner)
        # The callback runs no Python code, in which a Ctrl-C would be swallowed.
        record.ref = weakref.ref(owner, partial(self.pop, key))
        self[key] = record
        return record

    def release(self, owner: object) -> None:
        if record := self.pop(id(owner), None):
            record.ref = None

    def release_all(self) -> None:
        for record in list(self.values()):
            record.ref = None
        self.clear()


@dataclass(slots=True, eq=False)
class Cut:
    """A place where a value left the graph. `lost` has one bit for each leaf behind it."""

    kind: CutKind
    site: Site
    lost: int
    key: int
    switch: Site | None = None  # what turned grad mode off
    source: Site | None = None  # what made the tensor that was cut
    rebuilt: Site | None = None  # where an escaped value became a tensor again
    spent: bool = False  # backward had been through that graph already
    guessed: bool = False
    joined: bool = False  # the value went on into another graph


@dataclass(slots=True, eq=False)
class Family:
    """Shared by a tensor without a graph and the copies made from it."""

    began: Site | None  # None if the first of them was made out of sight
    used: Site | None = None


@dataclass(slots=True, eq=False)
class NoGradTensor(Record):
    """A tensor without a graph. `side` cuts reached it only as an index, a mask or a target."""

    made: Site
    family: Family
    cuts: tuple[Cut, ...] = ()
    side: tuple[Cut, ...] = ()
    frozen: int = 0
    inference: Site | None = None  # the block in which it was made
    inferred: Site | None = None  # for a view taken since, the operation inside that block
    spoiled_by: Site | None = None
    uncounted: bool = False  # from `.data`, so its writes raise no version that autograd checks


@dataclass(slots=True)
class Write:
    """A call's writes in a row, which took the tensor from version `before` to `after`."""

    site: Site
    before: int
    after: int
    target: Literal["leaf", "activation", "data"]
    layer: Site | None  # where the `inplace=True` module that wrote was built


@dataclass(eq=False)
class Leaf(Record):
    """A parameter, or another leaf that requires grad."""

    bit: int
    since: int
    made: Site | None = None
    family: Family | None = None
    first_use: Site | None = None
    last_use: Site | None = None
    frozen: Site | None = None
    thawed: Site | None = None
    replaced: Site | None = None
    reassigned: Site | None = None  # through `.data =`
    cleared: Site | None = None
    stepped: Write | None = None  # by an optimizer, to the storage that the leaf has now
    read: int = 0  # when the user's code last read `.grad`
    written: int = 0

    def tensor(self) -> Any:
        tensor = self.ref() if self.ref else None
        if tensor is not None:
            tensor._fix_weakref()  # only C++ may have been holding it
        return tensor


@dataclass(slots=True, eq=False)
class Built(Record):
    site: Site


@dataclass(slots=True, eq=False)
class EmptyRead:
    """The last time that the user's code read `.grad` and got None."""

    site: Site
    made: Site | None
    leaf: Leaf | None
    has_graph: bool

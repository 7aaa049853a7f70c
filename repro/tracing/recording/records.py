"""What is remembered about tensors, and the table that forgets it when they die."""

from __future__ import annotations

import enum
import math
import weakref
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypeVar

from torch import Tensor

from repro.tracing.recording.nans import Spoiled
from repro.tracing.stack.sites import Site

PER_CALL = 256


class CutKind(enum.Enum):
    DETACH = enum.auto()
    NO_GRAD = enum.auto()
    DISCRETE = enum.auto()  # `argmax`, a comparison, a cast to integers
    COPY = enum.auto()  # `torch.tensor(x)` or `nn.Parameter(x)`
    COPY_OF_LIST = enum.auto()  # `torch.tensor([x, y])`
    ESCAPE = enum.auto()  # to Python or NumPy
    GRADIENT = enum.auto()  # taken without `create_graph`
    FUNCTION = enum.auto()  # inside a custom Function's forward
    COMPILED = enum.auto()


@dataclass(slots=True, eq=False)
class Record:
    ref: weakref.ref[Any] | None = field(default=None, init=False)


R = TypeVar("R", bound=Record)


class Table(dict[int, R]):
    """Records by the id of their tensor, storage or module.

    An attribute on the tensor would be simpler, but would end up in the user's checkpoints.
    """

    limit = 4 * PER_CALL  # the size at which to thin it

    def attach(self, owner: object, record: R) -> R:
        key = id(owner)
        # The callback runs no Python code, in which a Ctrl-C would be swallowed.
        record.ref = weakref.ref(owner, partial(self.pop, key))
        self[key] = record
        return record

    def release(self, owner: object) -> None:
        if record := self.pop(id(owner), None):
            record.ref = None

    def thin(self, site_of: Callable[[R], Site], before: float = math.inf) -> None:
        """Forgets all but the newest records of each call, so that a kept history costs nothing."""
        kept: Counter[int] = Counter()
        for key, record in reversed(list(self.items())):
            site = site_of(record)
            kept[call := site.key()] += 1
            if kept[call] > PER_CALL and site.tick < before:
                record.ref = None
                self.pop(key, None)
        self.limit = max(4 * PER_CALL, 2 * len(self))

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
    escaped: Site | None = None  # where the value went on to Python or NumPy
    rebuilt: Site | None = None  # where it became a tensor again
    spent: bool = False  # backward had been through that graph already
    guessed: bool = False


@dataclass(slots=True, eq=False)
class CutCall:
    """All the cuts that one call stack has made, as in each layer of a loop and in each step."""

    latest: Cut
    lost: int = 0
    lost_through_graph: int = 0  # not those that were themselves the operands
    escaped: Site | None = None
    rebuilt: Site | None = None
    joined: bool = False  # the value went on into another graph
    in_loss: bool = False  # and a backward pass came to where it did
    size: int = 0  # the most elements that it went on as


@dataclass(slots=True, eq=False)
class Copies:
    """Shared by a tensor without a graph and the copies made from it."""

    began: Site | None  # None if the first of them was made out of sight
    used: Site | None = None


@dataclass(slots=True, eq=False)
class NoGradTensor(Record):
    """A tensor without a graph. `side` cuts reached it only as an index, a mask or a target."""

    made: Site
    copies: Copies
    cuts: tuple[Cut, ...] = ()
    side: tuple[Cut, ...] = ()
    frozen: int = 0
    inference: Site | None = None  # the block in which it was made
    inferred: Site | None = None  # for a view taken since, the operation inside that block
    spoiled: Spoiled | None = None
    uncounted: bool = False  # from `.data`, so its writes raise no version that autograd checks


@dataclass(slots=True)
class Write:
    """A call's writes in a row, which took the tensor from version `before` to `after`."""

    site: Site
    before: int
    after: int
    target: Literal["leaf", "activation", "data"]
    is_view: bool
    layer: Site | None  # where the `inplace=True` module that wrote was built


@dataclass(eq=False)
class Leaf(Record):
    """A parameter, or another leaf that requires grad."""

    bit: int
    since: int
    made: Site | None = None
    copies: Copies | None = None
    first_use: Site | None = None
    last_use: Site | None = None
    frozen: Site | None = None
    thawed: Site | None = None
    replaced: Site | None = None
    reassigned: Site | None = None  # through `.data =`
    cast: Site | None = None  # to another dtype, in place
    cleared: Site | None = None
    cuts: tuple[Cut, ...] = ()  # behind its first value
    stepped: Write | None = None  # by an optimizer, to the storage that the leaf has now
    read: int = 0  # when the user's code last read `.grad`
    written: int = 0

    def tensor(self) -> Tensor | None:
        tensor = self.ref() if self.ref else None
        if tensor is not None:
            tensor._fix_weakref()  # only C++ may have been holding it
        return tensor


@dataclass(slots=True, eq=False)
class Built(Record):
    """Where an in-place layer, an optimizer or a DDP wrapper was constructed."""

    site: Site


@dataclass(slots=True, eq=False)
class EmptyRead:
    """The last time that the user's code read `.grad` and got None."""

    site: Site
    made: Site | None
    leaf: Leaf | None
    has_graph: bool

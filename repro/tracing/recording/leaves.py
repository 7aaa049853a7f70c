"""Gives each leaf a bit, so that the leaves behind a tensor are one integer that holds none."""

from __future__ import annotations

from collections.abc import Callable

from torch import Tensor

from repro.tracing.recording import graph
from repro.tracing.recording.records import Leaf, Table
from repro.tracing.stack import sites


class Leaves:
    def __init__(self) -> None:
        self.on_reuse: Callable[[int], None] = lambda _: None
        self.table: Table[Leaf] = Table()
        self._width = 0
        self._free: list[int] = []

    def of(self, tensor: Tensor) -> Leaf:
        return self.table.get(id(tensor)) or self.table.attach(
            tensor, Leaf(self._next_bit(), sites.tick())
        )

    def among(self, bits: int, when: int) -> list[Leaf]:
        """The living leaves in a set taken at `when`; a dead leaf's bit has a new owner since."""
        return [leaf for leaf in list(self.table.values()) if leaf.bit & bits and leaf.since < when]

    def behind(self, tensor: Tensor) -> int:
        node = graph.settled_node(tensor)
        if node is not None:
            return self.below(node)
        base = tensor._base
        return self.of(base if base is not None and base.requires_grad else tensor).bit

    def below(self, root: graph.Node) -> int:
        """Each node's answer is kept, so all the cuts of a graph cost one walk together."""
        stack = [root]
        while stack:
            node = stack[-1]
            if graph.LEAVES in node.metadata:
                stack.pop()
                continue
            bits, height = 0, len(stack)
            for child in graph.children(node):
                if type(child) is graph.AccumulateGrad:
                    bits |= self.of(child.variable).bit
                elif (known := child.metadata.get(graph.LEAVES)) is None:
                    stack.append(child)
                else:
                    bits |= known
            if len(stack) == height:
                node.metadata[graph.LEAVES] = bits
        return int(root.metadata[graph.LEAVES])

    def _next_bit(self) -> int:
        # Without reuse, a loop that makes a leaf in each step would widen the integers for ever.
        if not self._free and self._width > 2 * len(self.table) + 256:
            taken = {leaf.bit.bit_length() - 1 for leaf in list(self.table.values())}
            self._free = [place for place in range(self._width) if place not in taken]
            self.on_reuse(sum(1 << place for place in self._free))
        if self._free:
            return 1 << self._free.pop()
        self._width += 1
        return 1 << (self._width - 1)

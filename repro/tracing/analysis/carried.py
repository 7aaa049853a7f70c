"""A tensor brought an earlier iteration's graph into this one: finds where it crossed over."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from typing import NamedTuple

from repro.tracing.analysis.keeping import Kept
from repro.tracing.analysis.models import Models
from repro.tracing.finding import Place, Role
from repro.tracing.recording import graph
from repro.tracing.recording.interface import Recording
from repro.tracing.recording.passes import BackwardCall, BackwardPass
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places, sites, source
from repro.tracing.stack.sites import Site

Nodes = Mapping[graph.Node, Site | None]
_BATCHING = ("split", "chunk", "unbind")  # these only deal an older tensor out


class Crossing(NamedTuple):
    node: graph.Node
    made: Site
    enters: Site | None  # None when backward is called on the old tensor itself
    backward: Site
    # The operations that use what the same code made in this iteration.
    users_of_fresh: list[Site]
    behind: list[Leaf]

    @property
    def is_only_path(self) -> bool:
        """Whether a leaf behind it has not been used since, and so learns only through it."""
        return any(leaf.last_use and leaf.last_use.tick <= self.made.tick for leaf in self.behind)

    @property
    def is_derived(self) -> bool:
        """Whether it looks like a function of trained weights or a penalty, not a reference."""
        is_term = self.enters is not None and self.enters.op.strip("_") in ("add", "radd", "iadd")
        is_scalar = not any(output.shape for output in self.node._input_metadata)
        is_trained = any(leaf.written > self.made.tick for leaf in self.behind)
        return is_trained and (self.is_only_path or is_term or is_scalar)

    @property
    def is_made_once(self) -> bool:
        """Above the loop, or inside it by a cache."""
        if not self._is_in_loop():
            return True
        is_idle = all(
            leaf.last_use and leaf.last_use.tick <= self.made.tick for leaf in self.behind
        )
        is_tail = sites.comes_after(self.made, self.backward)
        frame = self.made.user_frame()
        around = source.ancestors(source.statement(frame))
        is_lazy = any(
            isinstance(node, ast.If) and "None" in ast.unparse(node.test) for node in around
        )
        return not is_tail and not self.users_of_fresh and (is_idle or is_lazy)

    def _is_in_loop(self) -> bool:
        pairs = zip(self.made.user_frames()[::-1], self.backward.user_frames()[::-1], strict=False)
        for one, other in pairs:
            if one.scope != other.scope:
                return False
            if one.line != other.line:
                return source.repeats_with(one, other)
            if one.offset != other.offset:  # two calls in one statement
                return True
        return True

    @property
    def meets_fresh(self) -> bool:
        """Whether one line takes both the old tensor and a new one from the same code."""
        line = self.enters.user_frame() if self.enters else None
        return any(user.user_frame() == line for user in self.users_of_fresh)


def previous_pass(recording: Recording, call: Site) -> BackwardPass | None:
    """The last pass that this same backward call started."""
    lines = call.lines()
    earlier = (one for one in reversed(recording.passes) if one.site.op == call.op)
    return next((one for one in earlier if one.site.lines() == lines), None)


def crossing(
    recording: Recording, call: BackwardCall, nodes: Nodes, stale: set[graph.Node], since: int
) -> Crossing | None:
    """The newest node from before `since` that leads from the new graph to a stale one."""
    backward, leading = call.record.site, _leading_to(nodes, stale)
    found, seen = [], set()
    stack: list[tuple[graph.Node, Site | None]] = [(root, None) for root in call.roots]
    while stack:
        node, user = stack.pop()
        if node in seen or node not in leading:
            continue
        seen.add(node)
        site = graph.site_of(node)
        # The tail of the previous iteration ran after its backward, and stands below it.
        is_old = site and (site.tick < since or sites.comes_after(site, backward))
        if site and is_old and site.op not in _BATCHING:
            found.append((node, site, user))
        else:
            stack += [(child, site or user) for child in graph.children(node)]
    if not found:
        return None
    node, made, enters = max(found, key=lambda one: one[1].tick)
    behind = recording.leaves(recording.leaves_below(node))
    return Crossing(node, made, enters, backward, _users_of_fresh(nodes, made, since), behind)


def places_of(
    crossed: Crossing, kept: Kept, between: list[Place | None], models: Models
) -> tuple[list[Place | None], Place | None]:
    """The places to show, and the one at fault."""
    is_apart = kept.frame != crossed.made.user_frame()
    made = models.place(Role.MADE, "made here", crossed.made) if is_apart else None
    keeping = places.place(Role.KEPT, "kept, with its graph, here", crossed.made, kept.frame)
    enters = models.place(Role.USED, "enters the new graph here", crossed.enters)
    needed = places.place(Role.BACKWARD, "needed again here", crossed.backward)
    return [made, keeping, *between, enters, needed], keeping


def _users_of_fresh(nodes: Nodes, made: Site, since: int) -> list[Site]:
    line = made.user_frame()
    fresh = {
        node
        for node, site in nodes.items()
        if site and site.tick > max(since, made.tick) and site.op == made.op
        if site.user_frame() == line
    }
    return [
        site
        for node, site in nodes.items()
        if site
        and any(child in fresh and nodes[child] is not site for child in graph.children(node))
    ]


def _leading_to(nodes: Nodes, ends: set[graph.Node]) -> set[graph.Node]:
    users: dict[graph.Node, list[graph.Node]] = {}
    for node in nodes:
        for child in graph.children(node):
            users.setdefault(child, []).append(node)
    leading, stack = set(), list(ends)
    while stack:
        node = stack.pop()
        if node not in leading:
            leading.add(node)
            stack += users.get(node, [])
    return leading

"""Marks the nodes that a backward pass went through, and says how."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch._C import _FunctionBase as _Custom
from torch.utils.hooks import RemovableHandle

from repro.tracing.recording import graph
from repro.tracing.recording.graph import CUTS, MADE, PASSED, AccumulateGrad
from repro.tracing.recording.nans import NanHooks
from repro.tracing.recording.records import Cut
from repro.tracing.stack.sites import Site

# A pass overwrites only a weaker mark and stops at the others, so repeated passes over a
# growing graph stay linear. One that is given `inputs` may not run every node that it could reach.
RETAINS, FREES_SOME, FREES_ALL = range(3)


@dataclass(slots=True, eq=False)
class BackwardPass:
    site: Site
    strength: int
    leaves: int = 0

    @property
    def frees(self) -> bool:
        return self.strength > RETAINS


@dataclass(slots=True, eq=False)
class BackwardCall:
    """A pass under way. Only the call's own frame holds this, so it may hold the graph."""

    record: BackwardPass
    roots: list[graph.Node]
    in_grad_mode: bool
    outputs: list[Tensor]  # the loss
    reached: list[Tensor] = field(default_factory=list)
    functions: list[graph.Node] = field(default_factory=list)
    walked: list[tuple[graph.Node, Site | None]] = field(default_factory=list)  # for a listener
    cuts: list[Cut] = field(default_factory=list)  # whose values entered this graph
    handles: list[RemovableHandle] = field(default_factory=list)
    nan_hooks: NanHooks | None = None
    _marks: list[dict[str, Any]] = field(default_factory=list)
    _users: list[Site | None] = field(default_factory=list)

    def survey(self) -> None:
        """Runs for every node of every pass, so it allocates as little as it can."""
        users: dict[graph.Node, Site | None] = dict.fromkeys(self.roots)
        stack, strength = list(users), self.record.strength
        marks, marked_users = self._marks, self._users
        while stack:
            node = stack.pop()
            kind = type(node)
            if kind is AccumulateGrad:
                self.reached.append(node.variable)
                continue
            own = user = users[node]
            metadata = node.metadata
            if metadata:
                if PASSED in metadata and metadata[PASSED][0].strength >= strength:
                    continue
                own = metadata.get(MADE, user)
                if CUTS in metadata:
                    self.cuts += metadata[CUTS]
            if issubclass(kind, _Custom):
                self.functions.append(node)
                own = graph.site_of(node) or own
            marks.append(metadata)
            marked_users.append(user)
            for child, _ in node.next_functions:
                if child not in users and child is not None:
                    users[child] = own
                    stack.append(child)

    def mark(self) -> None:
        """Each mark names the pass, and the operation through which it came to the node."""
        mark: tuple[BackwardPass, Site | None] = self.record, None
        for metadata, user in zip(self._marks, self._users, strict=True):
            if mark[1] is not user:
                mark = self.record, user
            metadata[PASSED] = mark

    def release(self) -> None:
        for handle in self.handles:
            handle.remove()
        if self.nan_hooks:
            self.nan_hooks.release()


class Mark(NamedTuple):
    """The pass that went through a node, and the operation through which it came there."""

    by: BackwardPass
    through: Site | None


def mark_of(node: graph.Node) -> Mark | None:
    return Mark(*node.metadata[PASSED]) if PASSED in node.metadata else None


def begin(site: Site, args: tuple[Any, ...], kwargs: dict[str, Any]) -> BackwardCall:
    retains = kwargs.get("retain_graph")
    if kwargs.get("create_graph") if retains is None else retains:
        strength = RETAINS
    else:
        strength = FREES_SOME if site.op == "grad" or kwargs.get("inputs") else FREES_ALL
    roots, outputs = graph.roots_of(args[0]), graph.tensors_in(args[0])
    call = BackwardCall(BackwardPass(site, strength), roots, torch.is_grad_enabled(), outputs)
    call.survey()
    return call

"""Backward met a freed graph: either another call freed it, or a tensor was carried over."""

from __future__ import annotations

import math
from typing import NamedTuple

from torch import Tensor

from repro.tracing.advice import carried as carried_advice
from repro.tracing.advice import shared_graph
from repro.tracing.analysis import carried, keeping, saved
from repro.tracing.analysis.carried import Crossing
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Choice, Finding, Ids, Place, Role
from repro.tracing.recording import graph, passes
from repro.tracing.recording.passes import BackwardPass
from repro.tracing.stack.sites import Frame, Site

_FREED = "An earlier backward call went through the same nodes and freed what they had saved."
_SCALING = {"mul", "rmul", "imul", "div", "truediv", "itruediv"}
_ADDING = {"add", "radd", "iadd"}


class Id(Ids):
    ENTRY = "backward-second-time"
    TWO_LOSSES = "two-losses"
    CARRIED_HIDDEN_STATE = "carried-hidden-state"
    COMPUTED_BEFORE_LOOP = "computed-before-loop"
    FAKE_NOT_DETACHED = "fake-not-detached"
    FEATURES_WITH_HISTORY = "features-with-history"
    RUNNING_TOTAL = "running-total"
    SAME_LOSS_TWICE = "same-loss-twice"
    GRAD_THEN_BACKWARD = "grad-then-backward"
    GRADIENT_IN_LOSS = "gradient-in-loss"
    ADVANTAGE_NOT_DETACHED = "advantage-not-detached"
    OLD_LOG_PROBABILITIES = "old-log-probabilities"


def diagnose(failure: Failure) -> Finding | None:
    if failure.backward is None:
        return None
    marks = {
        node: mark for node in failure.nodes if (mark := passes.mark_of(node)) and mark.by.frees
    }
    freed = [node for node in marks if any(saved.errors(node))] or list(marks)
    if not freed:
        return Finding.of(Id.ENTRY, [failure.backward_place("needed here")], None)
    freer = marks[max(freed, key=graph.age)].by
    previous = carried.previous_pass(failure.recording, failure.site)
    crossed = previous and carried.crossing(
        failure.recording, failure.backward, failure.nodes, set(freed), previous.site.tick
    )
    if previous and crossed and _is_new_iteration(failure, crossed, previous):
        return _carried(failure, crossed, freer)
    return _shared(failure, freer, marks)


def _written_since(failure: Failure, site: Site) -> int:
    return sum(leaf.bit for leaf in failure.recording.leaves() if leaf.written > site.tick)


def _is_new_iteration(failure: Failure, crossed: Crossing, previous: BackwardPass) -> bool:
    """A loop over the losses of one forward pass also repeats a call, but updates nothing."""
    assert failure.backward
    since, lines = previous.site.tick, crossed.made.lines()
    if _written_since(failure, previous.site) or crossed.made.tick > since:
        return True
    if any(site and site.tick > since and site.lines() == lines for site in failure.nodes.values()):
        return True
    # New data went through the same parameters: gradient accumulation over a stale tensor.
    used = failure.recording.leaves(failure.backward.record.leaves & previous.leaves)
    return any(leaf.last_use and leaf.last_use.tick > since for leaf in used)


def _carried(failure: Failure, crossed: Crossing, freer: BackwardPass) -> Finding | None:
    kept = keeping.find(crossed.made, crossed.enters or failure.site, failure.site)
    if kept is None:
        return None
    freed = failure.place(Role.FREED, "its graph is freed here", freer.site)
    shown, at_fault = carried.places_of(crossed, kept, [freed], failure.models)
    if _is_running_total(failure, crossed):
        about, advice = Id.RUNNING_TOTAL, carried_advice.running_total(crossed, kept)
    else:
        about = _carried_cause(crossed)
        advice = carried_advice.advise(crossed, kept, failure.models)
    seen = "This loss reaches into a graph that was built before this backward call last ran."
    return Finding.of(about, shown, at_fault, seen=seen, advice=advice)


def _is_running_total(failure: Failure, crossed: Crossing) -> bool:
    made, enters = crossed.made, crossed.enters
    if not (failure.backward and enters and made.op.strip("_") in ("add", "iadd")):
        return False
    return enters.lines() == made.lines() and graph.site_of(failure.backward.roots[0]) is enters


def _carried_cause(crossed: Crossing) -> Id:
    if not crossed.is_made_once:
        return Id.CARRIED_HIDDEN_STATE
    if not crossed.is_derived and not crossed.is_only_path:
        return Id.OLD_LOG_PROBABILITIES
    return Id.COMPUTED_BEFORE_LOOP if crossed.is_derived else Id.FEATURES_WITH_HISTORY


class _Use(NamedTuple):
    """Where one of two losses takes in the graph that they share."""

    site: Site
    frame: Frame | None
    label: str


def _shared(failure: Failure, freer: BackwardPass, marks: dict[graph.Node, passes.Mark]) -> Finding:
    """Two calls share a forward pass. The steps in between say which of them had no need to."""
    enters, node = _newest_shared(failure, marks)
    calls, used = _calls(failure, freer, node), marks[node].through
    shared, stepped = failure.recording.leaves_below(node), _written_since(failure, freer.site)
    if freer.leaves == shared and _is_same_loss(calls, node, used, enters):
        _, freed, needed = _places(failure, calls)
        seen = "The earlier call began at a loss that this one goes through."
        advice = shared_graph.once(calls)
        return Finding.of(Id.SAME_LOSS_TWICE, [freed, needed], freed, seen=seen, advice=advice)
    first = used and _Use(used, used.near(freer.site), "enters the first loss here")
    second = enters and _Use(enters, enters.user_frame(), "enters the second loss here")
    own = failure.backward.record.leaves if failure.backward else 0
    above_first, above_second = freer.leaves & ~shared, own & ~shared
    has_judge = above_first and not above_first & ~own  # as a GAN's discriminator, used by both
    if first and not stepped & shared and (stepped & freer.leaves or has_judge):
        why = "The first call is meant to train only what lies above the shared graph."
        return _needless(failure, Id.FAKE_NOT_DETACHED, calls, node, first, why)
    if second and stepped & shared and above_second and not above_first:
        why = "The first call has already trained all that is shared."
        return _needless(failure, Id.TWO_LOSSES, calls, node, second, why)
    uses = [use for use, above in ((first, above_first), (second, above_second)) if use and above]
    if len(uses) == 1 and uses[0].site.op.strip("_") in ("mul", "rmul") and calls.are_losses:
        why = "One loss only multiplies by the shared value, as a policy's does by an advantage."
        return _needless(failure, Id.ADVANTAGE_NOT_DETACHED, calls, node, uses[0], why)
    made, freed, needed = _places(failure, calls)
    about = Id.TWO_LOSSES
    if freer.site.op == "grad":
        about = Id.GRADIENT_IN_LOSS if calls.is_in_loss else Id.GRAD_THEN_BACKWARD
    constants = [_constant(failure, node, use) for use in uses if calls.are_losses]
    advice = shared_graph.both(calls, constants)
    return Finding.of(about, [made, freed, needed], freed, seen=_FREED, advice=advice)


def _is_same_loss(
    calls: shared_graph.Calls, node: graph.Node, first: Site | None, second: Site | None
) -> bool:
    """Either call may scale the loss, or the second add a term to it."""
    is_scalar = all(math.prod(output.shape) == 1 for output in node._input_metadata)
    ops = {site.op.strip("_") for site in (first, second) if site}
    is_passed_on = ops <= _SCALING or (first is None and ops <= _ADDING)
    is_apart = calls.first.key() != calls.second.key()
    return calls.are_losses and is_apart and is_scalar and is_passed_on


def _newest_shared(
    failure: Failure, marks: dict[graph.Node, passes.Mark]
) -> tuple[Site | None, graph.Node]:
    """The node, after the operation through which this pass comes to it."""
    assert failure.backward
    nodes = failure.nodes
    edges = [(nodes[u], n) for u in nodes if u not in marks for n in graph.children(u)]
    edges += [(None, root) for root in failure.backward.roots]
    return max((e for e in edges if e[1] in marks), key=lambda edge: graph.age(edge[1]))


def _calls(failure: Failure, freer: BackwardPass, node: graph.Node) -> shared_graph.Calls:
    assert failure.backward
    # The record of a pass stops at the nodes that an earlier one has freed.
    reached = failure.backward.record.leaves | failure.recording.leaves_below(node)
    return shared_graph.Calls(
        freer.site,
        failure.site,
        failure.nodes[node],
        is_updated=bool(_written_since(failure, freer.site) & reached),
        is_in_loss=any(cut.site is freer.site for cut in failure.backward.cuts),
        is_read=_is_touched(failure, freer.leaves, freer.site),
        is_under_ddp=any(
            failure.recording.bits(list(wrapper.parameters())) & reached
            for wrapper in failure.recording.ddp_wrappers()
        ),
    )


def _places(failure: Failure, calls: shared_graph.Calls) -> list[Place | None]:
    return [
        failure.place(Role.MADE, "shared graph made here", calls.shared),
        failure.place(Role.FREED, "freed here", calls.first),
        failure.backward_place("needed again here"),
    ]


def _needless(
    failure: Failure, about: Id, calls: shared_graph.Calls, node: graph.Node, use: _Use, why: str
) -> Finding:
    """One of the losses seems to have no need of the shared graph."""
    made, freed, needed = _places(failure, calls)
    using = failure.place(Role.USED, use.label, use.site, use.frame)
    between = [using, freed] if use.site.tick < calls.first.tick else [freed, using]
    advice = shared_graph.detach(calls, _constant(failure, node, use))
    return Finding.of(
        about, [made, *between, needed], using or freed, seen=_FREED, inferred=why, advice=advice
    )


def _constant(failure: Failure, node: graph.Node, use: _Use) -> Choice:
    def is_shared(value: object) -> bool:
        return isinstance(value, Tensor) and graph.node_of(value) is node

    return shared_graph.as_constant(use.frame, failure.variables.in_statement(use.frame, is_shared))


def _is_touched(failure: Failure, bits: int, since: Site) -> bool:
    """Whether the program has read or cleared these gradients."""
    leaves = failure.recording.leaves(bits)
    return any(max(one.read, one.cleared.tick if one.cleared else 0) > since.tick for one in leaves)

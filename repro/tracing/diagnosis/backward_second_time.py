"""Backward met a freed graph: either another call freed it, or a tensor was carried over."""

from __future__ import annotations

from torch import Tensor

from repro.tracing.advice import carried as carried_advice
from repro.tracing.advice import shared_graph
from repro.tracing.analysis import carried, keeping, saved
from repro.tracing.analysis.carried import Crossing
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding, Ids, Role
from repro.tracing.recording import graph, passes
from repro.tracing.recording.passes import BackwardPass
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "backward-second-time"
    TWO_LOSSES = "two-losses"
    CARRIED_HIDDEN_STATE = "carried-hidden-state"
    COMPUTED_BEFORE_LOOP = "computed-before-loop"
    FAKE_NOT_DETACHED = "fake-not-detached"
    FEATURES_WITH_HISTORY = "features-with-history"
    RUNNING_TOTAL = "running-total"
    GRAD_THEN_BACKWARD = "grad-then-backward"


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
    return Id.COMPUTED_BEFORE_LOOP if crossed.is_derived else Id.FEATURES_WITH_HISTORY


def _shared(failure: Failure, freer: BackwardPass, marks: dict[graph.Node, passes.Mark]) -> Finding:
    """Two calls share a forward pass. The steps in between say which of them had no need to."""
    assert failure.backward
    nodes, own = failure.nodes, failure.backward.record.leaves
    edges = [(nodes[u], n) for u in nodes if u not in marks for n in graph.children(u)]
    edges += [(None, root) for root in failure.backward.roots]
    enters, node = max((e for e in edges if e[1] in marks), key=lambda edge: graph.age(edge[1]))
    shared, stepped = failure.recording.leaves_below(node), _written_since(failure, freer.site)
    made = failure.place(Role.MADE, "shared graph made here", nodes[node])
    freed = failure.place(Role.FREED, "freed here", freer.site)
    needed = failure.backward_place("needed again here")
    calls = shared_graph.Calls(
        freer.site,
        failure.site,
        nodes[node],
        is_updated=bool(stepped & own),
        is_in_loss=any(cut.site is freer.site for cut in failure.backward.cuts),
        is_read=_is_touched(failure, freer.leaves, freer.site),
    )

    def is_shared(value: object) -> bool:
        return isinstance(value, Tensor) and graph.node_of(value) is node

    seen = "An earlier backward call went through the same nodes and freed what they had saved."
    judge = freer.leaves & ~shared  # as a GAN's discriminator, which both losses go through
    used = marks[node].through
    if used and not stepped & shared and (stepped & freer.leaves or (judge and not judge & ~own)):
        frame = used.near(freer.site)
        first = failure.place(Role.USED, "enters the first loss here", used, frame)
        return Finding.of(
            Id.FAKE_NOT_DETACHED,
            [made, first, freed, needed],
            first or freed,
            seen=seen,
            inferred="The first call is meant to train only what lies above the shared graph.",
            advice=shared_graph.detach(
                calls, frame, failure.variables.in_statement(frame, is_shared)
            ),
        )
    if enters and stepped & shared and own & ~shared and not judge:
        frame = enters.user_frame()
        second = failure.place(Role.USED, "enters the second loss here", enters)
        return Finding.of(
            Id.TWO_LOSSES,
            [made, freed, second, needed],
            second or freed,
            seen=seen,
            inferred="The first call has already trained all that is shared.",
            advice=shared_graph.detach(
                calls, frame, failure.variables.in_statement(frame, is_shared)
            ),
        )
    about = Id.GRAD_THEN_BACKWARD if freer.site.op == "grad" else Id.TWO_LOSSES
    return Finding.of(
        about, [made, freed, needed], freed, seen=seen, advice=shared_graph.both(calls)
    )


def _is_touched(failure: Failure, bits: int, since: Site) -> bool:
    """Whether the program has read or cleared these gradients."""
    leaves = failure.recording.leaves(bits)
    return any(max(one.read, one.cleared.tick if one.cleared else 0) > since.tick for one in leaves)

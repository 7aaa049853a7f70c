"""Backward met a freed graph: either another call freed it, or a tensor was carried over."""

from __future__ import annotations

from repro.tracing.analysis import saved
from repro.tracing.diagnosis import carried
from repro.tracing.diagnosis.carried import Crossing
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding
from repro.tracing.recording import graph
from repro.tracing.recording.passes import BackwardPass
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Site

ENTRY = "backward-second-time"


def diagnose(failure: Failure) -> Finding | None:
    marked = [node for node in failure.nodes if (mark := _mark(node)) and mark[0].frees]
    freed = [node for node in marked if any(saved.complaints(node))] or marked
    if not freed:
        unseen = f"The call that freed the graph. {places.BLIND_SPOTS}"
        return places.finding(
            ENTRY, None, [failure.step("needed here", failure.call)], None, unseen=unseen
        )
    freer = max(freed, key=lambda node: node._sequence_nr()).metadata[graph.PASSED][0]
    previous = carried.last_run(failure)
    crossed = previous and carried.crossing(failure, set(freed), previous.site.tick)
    if previous and crossed and _is_new_iteration(failure, crossed, previous):
        return _carried(failure, crossed, freer)
    return _shared(failure, freer, set(marked))


def _mark(node: graph.Node) -> tuple[BackwardPass, Site | None] | None:
    return node.metadata.get(graph.PASSED)  # type: ignore[no-any-return]


def _leaves(failure: Failure, bits: int) -> list[Leaf]:
    return failure.recorder.leaves.among(bits, failure.raised.tick)


def _is_new_iteration(failure: Failure, crossed: Crossing, previous: BackwardPass) -> bool:
    """A loop over the losses of one forward pass also repeats a call, but updates nothing."""
    if any(leaf.written > previous.site.tick for leaf in _leaves(failure, -1)):
        return True
    lines = crossed.made.lines()
    newer = (site for site in failure.nodes.values() if site and site.tick > previous.site.tick)
    if crossed.made.tick > previous.site.tick or any(site.lines() == lines for site in newer):
        return True
    # New data went through the same parameters: gradient accumulation over a stale tensor.
    assert failure.running
    used = _leaves(failure, failure.running.record.leaves & previous.leaves)
    return any(leaf.last_use and leaf.last_use.tick > previous.site.tick for leaf in used)


def _carried(failure: Failure, crossed: Crossing, freer: BackwardPass) -> Finding:
    steps, fault = carried.steps(
        failure, crossed, [failure.step("its graph is freed here", freer.site)]
    )
    seen = "This loss reaches into a graph that was built before this backward call last ran."
    inferred = "The tensor outlives its iteration; it needs `detach()`, or to be computed anew."
    cause = _carried_cause(failure, crossed)
    return places.finding(ENTRY, cause, steps, fault, seen=seen, inferred=inferred)


def _carried_cause(failure: Failure, crossed: Crossing) -> str:
    made, enters = crossed.made, crossed.enters
    if enters and made.op.strip("_") in ("add", "iadd") and enters.lines() == made.lines():
        assert failure.running
        if graph.stamp_of(failure.running.roots[0]) is enters:
            return "running-total"
    if _is_made_in_loop(made, failure.call):
        return "carried-hidden-state"
    behind = _leaves(failure, failure.recorder.leaves.below(crossed.node))
    trained = any(leaf.written > made.tick for leaf in behind)
    return "computed-before-loop" if trained else "features-with-history"


def _is_made_in_loop(made: Site, call: Site) -> bool:
    pairs = zip(made.user_frames()[::-1], call.user_frames()[::-1], strict=False)
    for one, other in pairs:
        if one.scope != other.scope:
            return False
        if one.line != other.line:
            return source.repeats_with(one, other)
    return True


def _shared(failure: Failure, freer: BackwardPass, marked: set[graph.Node]) -> Finding:
    """Two calls share a forward pass. The steps in between say which of them had no need to."""
    assert failure.running
    edges = [
        (failure.nodes[u], n) for u in failure.nodes if u not in marked for n in graph.children(u)
    ]
    edges = [edge for edge in edges if edge[1] in marked] + [
        (None, root) for root in failure.running.roots if root in marked
    ]
    enters, node = max(edges, key=lambda edge: edge[1]._sequence_nr())
    shared = failure.recorder.leaves.below(node)
    stepped = sum(leaf.bit for leaf in _leaves(failure, -1) if leaf.written > freer.site.tick)
    made = failure.step("shared graph made here", failure.nodes[node])
    freed = failure.step("freed here", freer.site)
    needed = failure.step("needed again here", failure.call)
    seen = "An earlier backward call went through the same nodes and freed what they had saved."
    judge = freer.leaves & ~shared  # as a GAN's discriminator, which both losses go through
    judged_twice = judge and not judge & ~failure.running.record.leaves
    if not stepped & shared and (stepped & freer.leaves or judged_twice):
        used = node.metadata[graph.PASSED][1]
        first = used and failure.step("enters the first loss here", used, used.beside(freer.site))
        inferred = "The first call trains only what lies above the shared graph: `detach()` here."
        steps = [made, first, freed, needed]
        return places.finding(
            ENTRY, "fake-not-detached", steps, first or freed, seen=seen, inferred=inferred
        )
    own = failure.running.record.leaves & ~shared
    if enters and stepped & shared and own and not freer.leaves & ~shared:
        second = failure.step("enters the second loss here", enters)
        inferred = (
            "The first call has already trained all that is shared, so this needs `detach()`."
        )
        steps = [made, freed, second, needed]
        return places.finding(
            ENTRY, "two-losses", steps, second or freed, seen=seen, inferred=inferred
        )
    cause = "grad-then-backward" if freer.site.op == "grad" else "two-losses"
    return places.finding(ENTRY, cause, [made, freed, needed], freed, seen=seen)

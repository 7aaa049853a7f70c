"""An input of `autograd.grad` takes no part in the graph."""

from __future__ import annotations

from torch import Tensor, nn

from repro.tracing.advice import cuts as cut_advice
from repro.tracing.analysis import cuts
from repro.tracing.analysis.cuts import Blame
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph, operations
from repro.tracing.stack import names, places
from repro.tracing.stack.sites import Site
from repro.tracing.stack.source import quote

# For these, the gradient of the result is the same operation on the gradient of the original.
_INDEXING = operations.names(
    "getitem view reshape flatten squeeze unsqueeze transpose permute narrow select"
)


class Id(Ids):
    ENTRY = "unused-input"
    SLICED_AFTER_FORWARD = "sliced-after-forward"
    UNUSED_PARAMETER = "unused-parameter"
    REQUIRES_GRAD_TOO_LATE = "requires-grad-too-late"
    CUT_IN_FORWARD = "cut-in-forward"
    FAST_WEIGHTS_NOT_USED = "fast-weights-not-used"


def diagnose(failure: Failure) -> Finding | None:
    if failure.site.op != "grad":
        return None
    reached = {id(node.variable) for node in failure.nodes if type(node) is graph.AccumulateGrad}
    inputs = graph.tensors_in(failure.call.args[1])
    unused = [t for t in inputs if id(t) not in reached and graph.node_of(t) not in failure.nodes]
    if not unused:
        return None
    tensor, made = unused[0], failure.recording.made(unused[0])
    listed = places.listed([failure.models.quoted(one) for one in unused])
    if blame := _cut(failure, tensor, made):
        shown, at_fault = cuts.places_of(blame.cut, failure.models)
        return Finding.of(
            Id.CUT_IN_FORWARD,
            [*shown, failure.backward_place("its gradient is asked for here")],
            at_fault,
            seen=f"Not in the graph: {listed}. {cuts.seen(blame.cut)}",
            advice=_mending(failure, blame, listed, inputs),
        )
    finding = _uncut(failure, tensor, made, _spare(failure, listed, len(unused) == len(inputs)))
    finding.seen = f"Not in the graph: {listed}."
    return finding


def _mending(failure: Failure, blame: Blame, listed: str, inputs: list[Tensor]) -> Advice:
    advice = cut_advice.advise(blame, listed, may_be_meant=False)
    asked = failure.recording.bits([one for one in inputs if one.is_leaf])
    others = failure.recording.leaves(blame.cut.lost & ~asked)
    if not (weights := [one for one in others if isinstance(one.tensor(), nn.Parameter)]):
        return advice
    kept = (
        f" It also keeps {failure.models.listed(weights)} from learning. If that is meant, call "
        "`requires_grad_(False)` on those weights when you mend it."
    )
    return Advice(advice.summary + kept, advice.choices)


def _uncut(failure: Failure, tensor: Tensor, made: Site | None, spare: Advice) -> Finding:
    frame = made.near(failure.site) if made else None
    making = failure.place(Role.MADE, "the input is made here", made, frame)
    asking = failure.backward_place("its gradient is asked for here")
    if isinstance(tensor, nn.Parameter):
        return Finding.of(Id.UNUSED_PARAMETER, [making, asking], asking, advice=spare)
    use, has_graph = _use_of_original(failure, tensor), graph.node_of(tensor) is not None
    name = quote(failure.variables.name(tensor) or names.result(frame), "the input")
    where = places.line(frame)
    is_weight = use is not None and has_graph and _is_weight(failure, use)
    use_frame = None if use is None else use.user_frame() if is_weight else use.near(failure.site)
    using = failure.place(Role.USED, "the tensor that it came from is used here", use, use_frame)
    if made and use and use.tick > made.tick:
        how = ", through `torch.func.functional_call` or `F.linear` and its kin" * is_weight
        instead = Choice(
            f"Make {places.line(use_frame)} use {name}{how}.", "The output then depends on it."
        )
        return Finding.of(
            Id.FAST_WEIGHTS_NOT_USED if is_weight else Id.SLICED_AFTER_FORWARD,
            [making, using, asking],
            using,
            inferred="This line was meant to use the input, not its original.",
            advice=Advice(f"The forward pass uses the original of {name} ({where}).", [instead]),
        )
    if use is None:
        advice = Advice(f"The output was not computed from {name} ({where}).")
        return Finding.of(Id.ENTRY, [making, asking], None, advice=advice, unseen="A use of it.")
    change = f"Move {where} above {places.line(use_frame)}, and give the model that very tensor."
    if has_graph and made and made.op.strip("_") in _INDEXING:
        change = (
            f"Ask for the gradient of the tensor that {places.line(use_frame)} uses, and index or "
            f"reshape the result as {where} does."
        )
    summary = (
        f"The forward pass had already run when {where} {'made' if has_graph else 'marked'} {name}."
    )
    return Finding.of(
        Id.SLICED_AFTER_FORWARD if has_graph else Id.REQUIRES_GRAD_TOO_LATE,
        [using, making, asking],
        making or asking,
        advice=Advice(summary, [Choice(change, "That gives the gradient with respect to it.")]),
    )


def _spare(failure: Failure, listed: str, is_all: bool) -> Advice:
    if is_all:
        own = Choice(
            "Ask about the parameters of the model that computed it, or compute it from these.",
            "`allow_unused=True` would give no gradient at all.",
        )
        return Advice(f"The output depends on none of {listed}.", [own])
    zeros = Choice(
        f"Pass `materialize_grads=True` at {places.line(failure.site)}.",
        "Their gradients come back as zeros, and the others are the same.",
        "Is that as it should be?",
    )
    used = Choice(
        "Call them in the forward pass, and let their result reach the output.",
        "They get their gradients. `allow_unused=True` would only hide that they have none.",
        "Should the output depend on them?",
    )
    return Advice(f"The output does not depend on {listed}.", [zeros, used])


def _cut(failure: Failure, tensor: Tensor, made: Site | None) -> Blame | None:
    recording = failure.recording
    if graph.node_of(tensor) is None:
        blame = cuts.losing(recording, recording.leaf(tensor), failure.site)
        return blame if blame and not blame.cut.guessed else None
    calls = (call for call in reversed(recording.cut_calls()) if call.joined)
    return next((Blame(call.latest, []) for call in calls if call.latest.source is made), None)


def _use_of_original(failure: Failure, tensor: Tensor) -> Site | None:
    """Where this graph uses the tensor of which `tensor` is a copy, a slice or an update."""
    node = graph.node_of(tensor)
    if node is None:
        copies = failure.recording.leaf(tensor).copies
        return copies.used if copies else None
    by_age = sorted(failure.nodes.items(), key=lambda item: item[1].tick if item[1] else 0)
    users = {child: site for user, site in by_age for child in graph.children(user)}
    while node is not None and node not in users:
        node = next(iter(graph.children(node)), None)
    return users[node] if node else None


def _is_weight(failure: Failure, use: Site) -> bool:
    used = (leaf.tensor() for leaf in failure.recording.leaves() if leaf.last_use is use)
    return use.module is not None and any(isinstance(tensor, nn.Parameter) for tensor in used)

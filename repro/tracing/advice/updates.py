"""What to do when parameters are updated between a forward pass and its backward."""

from __future__ import annotations

from collections.abc import Sequence

from repro.tracing.analysis.carried import Nodes
from repro.tracing.analysis.writes import Saver
from repro.tracing.finding import Advice, Choice
from repro.tracing.recording import graph
from repro.tracing.recording.interface import Recording
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site


def advise(
    update: Site, savers: Sequence[Saver], backward: Site, nodes: Nodes, recording: Recording
) -> Advice:
    using = next((one.site for one in reversed(savers) if one.site), None)
    write = places.line(update.near(backward))
    forward = places.line(using.near(backward) if using else None)
    call = places.line(backward.near(update))
    summary = f"Weights that {forward} used are changed at {write}, before {call} needs them."
    if update.op == "embedding":
        return Advice(summary, [_renormalised(forward, write)])
    since = using.tick if using else update.tick - 1
    stepped = sum(leaf.bit for leaf in recording.leaves() if leaf.written > since)
    earlier = [one for one in recording.passes if one.site.tick > since]
    if update.op != "step" and not update.ran_under("torch/optim") and not earlier:
        return Advice(summary, [_later(write, call)])
    if not earlier:
        effect = "The step then uses the gradient of this forward pass."
        return Advice(summary, [Choice(f"Move {write} below {call}.", effect)])
    choices = [_again(forward, write), _both_first(write, call)]
    below = 0
    for saver in savers:
        below |= recording.leaves_below(saver.node)
    reached = sum(recording.leaves_below(n) for n in nodes if type(n) is graph.AccumulateGrad)
    if below and not below & ~stepped and reached & ~stepped:
        choices.insert(0, _constant(forward, write))
    return Advice(summary, choices)


def _again(forward: str, write: str) -> Choice:
    return Choice(
        f"Run the forward pass from {forward} again after {write}, for this loss.",
        "Its gradient is taken at the new weights.",
        "Should this loss see the updated weights, as a GAN's generator does?",
    )


def _both_first(write: str, call: str) -> Choice:
    return Choice(
        f"Move {write} below {call}, with no `zero_grad()` that clears its gradients before it. "
        "Give each `backward()` the parameters that its loss should train, as `inputs=`.",
        "Both gradients are taken at the old weights. Without `inputs=`, this loss would also "
        "train the weights of that step. Not with FSDP or a reentrant checkpoint: layers can then "
        "get no gradient, with no error.",
        "Should both losses see the same weights?",
    )


def _constant(forward: str, write: str) -> Choice:
    return Choice(
        f"Detach the result of {forward} where it goes into this loss.",
        f"The other parameters get the same gradient. Those stepped at {write} get none from it.",
        "Is that result only a constant in this loss, as a baseline is?",
    )


def _later(write: str, call: str) -> Choice:
    return Choice(
        f"Move the change at {write} below {call}, or above the forward pass.",
        "The gradient is then taken at the weights that the forward pass used.",
    )


def _renormalised(forward: str, write: str) -> Choice:
    return Choice(
        f"With `max_norm`, the lookup at {write} rescales the weight in place. At {forward}, use "
        "`weight.clone()`.",
        "The values stay the same, and the gradient reaches the weight through the copy.",
    )

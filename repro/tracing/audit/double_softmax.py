"""A loss that applies a softmax or a sigmoid itself is given the result of one."""

from __future__ import annotations

import ast

from torch import Tensor

from repro.tracing.advice import edits
from repro.tracing.audit.rule import Rule
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph, operations, values
from repro.tracing.recording.events import Call
from repro.tracing.stack import names, places, source
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "double-softmax"
    SOFTMAX_BEFORE_CROSS_ENTROPY = "softmax-before-cross-entropy"
    SIGMOID_BEFORE_LOGITS_LOSS = "sigmoid-before-logits-loss"


_LOSSES = {
    "cross_entropy": ("SoftmaxBackward0", Id.SOFTMAX_BEFORE_CROSS_ENTROPY),
    "log_softmax": ("SoftmaxBackward0", Id.SOFTMAX_BEFORE_CROSS_ENTROPY),
    "binary_cross_entropy_with_logits": ("SigmoidBackward0", Id.SIGMOID_BEFORE_LOGITS_LOSS),
}
_EFFECT = "The loss can then approach zero, and a confident mistake gets a large gradient."
_REARRANGING = operations.names(
    "View UnsafeView ReshapeAlias Squeeze Unsqueeze Transpose T Permute Slice Select Index Clone "
    "ToCopy Alias"
)


class DoubleSoftmax(Rule):
    def after_call(self, call: Call) -> None:
        if call.op not in _LOSSES:
            return
        (wanted, about), given = _LOSSES[call.op], call.tensors()[0]
        node = graph.node_of(given)
        while node is not None and graph.kind_of(node) in _REARRANGING:
            node = graph.children(node)[0]
        site = graph.site_of(node) if node is not None and node.name() == wanted else None
        if site is None or not self.is_first(site):
            return
        built = self.recording.built(site.module()) if site.module else None
        is_users = site.own_frame() or call.site().own_frame() or built and built.own_frame()
        if is_users and (about is Id.SIGMOID_BEFORE_LOGITS_LOSS or _is_over_classes(given)):
            self.add(_note(about, site, built if _is_in_sequential(site) else None, call.site()))


def _is_over_classes(given: Tensor) -> bool:
    if not values.is_readable(given):
        return False
    sums = given.detach().float().sum(min(1, given.dim() - 1))
    return bool(((sums - 1).abs() < 0.05).all())


def _is_in_sequential(site: Site) -> bool:
    frames = site.frames()
    inner = frames[: frames.index(own)] if (own := site.user_frame()) else frames
    return any(frame.file.endswith("container.py") for frame in inner)


def _note(about: Id, site: Site, built: Site | None, loss: Site) -> Finding:
    layer = places.place(Role.BUILT, f"the {site.op} layer is built here", built)
    applied = places.place(Role.MADE, f"the {site.op} is applied here", site)
    again = places.place(Role.USED, "and the loss applies it again here", loss)
    is_in_library = site.own_frame() is None and layer is None
    bypass = (
        f"Give the loss at {places.line(loss)} the logits, from before the {site.op}, and keep "
        f"the {site.op} for other code."
    )
    removal = f"Remove the {site.op} at {places.line(built or site)}, so that the loss gets logits."
    if is_in_library:
        choices = [Choice(bypass, _EFFECT)]
    elif built is None and _feeds_only(site, loss):
        choices = [Choice(removal, _EFFECT, edits=_removed(site, built))]
    else:
        shared = "Does other code use its result, such as a threshold or another term of the loss?"
        choices = [
            Choice(bypass, _EFFECT, shared),
            Choice(removal, _EFFECT, "Does only this loss use it?", _removed(site, built)),
        ]
    return Finding.of(
        about,
        [layer, applied, again],
        again if is_in_library else layer or applied,
        seen=f"The input of `{loss.op}` is the result of `{site.op}`.",
        advice=Advice(f"`{loss.op}` expects logits, and gets probabilities.", choices),
    )


def _feeds_only(site: Site, loss: Site) -> bool:
    """The result is written out in the loss's call, or has a name that only that call reads."""
    frame, there = site.user_frame(), loss.user_frame()
    call = source.call(there)
    if not (frame and there and call and frame.scope == there.scope):
        return False
    if source.holds(call, source.call(frame)):
        return True
    result = names.result(frame)
    if not isinstance(result, ast.Name):
        return False
    named = (n for n in ast.walk(source.scope(frame)) if isinstance(n, ast.Name))
    return all(source.holds(call, n) for n in named if n.id == result.id and n is not result)


def _removed(site: Site, built: Site | None) -> edits.Edits:
    frame = built.direct_frame() if built else site.own_frame()
    call = source.call(frame)
    if frame is None or call is None:
        return ()
    if built:
        prefix = edits.code(frame, call.func).rpartition(".")[0]
        return edits.replace(frame, call, f"{prefix}.Identity()") if prefix else ()
    if site.direct_frame():
        operand = names.operand(frame)
    elif site.ran_in("modules/activation.py") and not _is_in_sequential(site):
        operand = next(iter(call.args), None)
    else:
        return ()
    return edits.replace(frame, call, edits.atom(frame, operand)) if operand else ()

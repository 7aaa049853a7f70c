"""A term that was computed from the weights is added to the loss as a constant."""

from __future__ import annotations

import ast
from collections import Counter
from typing import NamedTuple

from torch import Tensor

from repro.tracing.advice import cuts as cut_advice
from repro.tracing.advice import edits
from repro.tracing.analysis import cuts
from repro.tracing.analysis.cuts import Blame
from repro.tracing.audit.rule import Backward, Rule
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph
from repro.tracing.recording.events import Call
from repro.tracing.recording.records import Cut, CutKind
from repro.tracing.stack import flow, names, places, source
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "constant-loss-term"
    ITEM_IN_LOSS = "item-in-loss"
    COMPUTED_IN_NUMPY = "computed-in-numpy"


class Penalty(Ids):
    ENTRY = "penalty-without-create-graph"
    GRADIENT_PENALTY = "gradient-penalty"


_KEY = "repro.constant"
_LINEAR = ("Add", "Sub", "Rsub", "Neg", "Mean", "Sum", "Squeeze", "View", "ToCopy", "Clone")
_SCALING = ("MulBackward", "DivBackward")


class Term(NamedTuple):
    added: Site
    cut: Cut


class ConstantTerm(Rule):
    def after_call(self, call: Call) -> None:
        if call.op.strip("_") not in ("add", "sub", "rsub") or type(call.result) is not Tensor:
            return
        node = graph.node_of(call.result)
        constants = [x for x in call.args[:2] if not getattr(x, "requires_grad", False)]
        if node is None or len(graph.children(node)) != 1 or len(constants) != 1:
            return
        site, since = call.site(), self.training.backward.tick if self.training.backward else 0
        # A constant for each element is a baseline or a target, unless it is a gradient.
        is_scalar = call.result.numel() == 1
        node.metadata[_KEY] = [
            Term(site, cut)
            for cut in self._cuts(constants[0], site, is_scalar)
            if cut.site.tick > since and not cut.spent and not cut.guessed
            if is_scalar or cut.kind is CutKind.GRADIENT
        ]

    def before_backward(self, backward: Backward) -> None:
        summed = _summed(backward.call.roots)
        terms: list[Term] = [term for node in summed for term in node.metadata.get(_KEY, ())]
        own = {graph.site_of(node) for node in summed} - {None}
        # `x - x.detach()` and `x + (y - x).detach()` pair one value with another's gradient.
        if any(t.cut.source in own or t.cut.source and t.cut.source.op == "sub" for t in terms):
            return
        uses = Counter(cut.key for cut in backward.call.cuts)
        uses.subtract(term.cut.key for term in terms)
        learning = self.recording.bits(backward.reached)
        learning &= self.training.optimized if self.training.has_optimizer else -1
        unreached = (
            self.training.optimized & ~self.training.reached
        )  # these get a note of their own
        for term in (term for term in terms if not term.cut.lost & unreached):
            # A target's own entropy is such a constant, but the target is in the loss as well.
            if term.cut.lost & learning and uses[term.cut.key] <= 0 and self.is_first(term.added):
                factors = [one.cut for one in terms if one.added is term.added]
                self.add(self._note(term, factors, backward.site))

    def _cuts(self, constant: object, site: Site, is_scalar: bool) -> list[Cut]:
        if isinstance(constant, Tensor):
            record = self.recording.without_graph(constant)
            found = list(record.cuts) if record else []
        elif is_scalar and isinstance(constant, float) and not _adds_a_literal(site):
            escapes = self.recording.escapes()
            found = [c for c in escapes if c.escaped and flow.feeds(c.escaped, site) == flow.YES]
        else:
            found = []
        return [cut for cut in found if cut.site.own_frame() and cut.kind is not CutKind.COMPILED]

    def _note(self, term: Term, factors: list[Cut], backward: Site) -> Finding:
        cut, name = term.cut, f"the term that {places.line(term.added)} adds"
        shown, at_fault = cuts.places_of(cut, self.training.search())
        added = places.place(Role.USED, "added to the loss as a constant here", term.added)
        advice = cut_advice.advise(Blame(cut, []), "", may_be_meant=False)
        summary = f"Nothing is learned from {name}: it changes the loss's value, and no gradient."
        return Finding.of(
            _about(cut),
            [*shown, added, places.place(Role.BACKWARD, "trained on here", backward)],
            at_fault,
            seen=cuts.seen(cut),
            advice=Advice(summary, _without_items(cut, factors) or advice.choices),
        )


def _summed(roots: list[graph.Node]) -> set[graph.Node]:
    """The nodes from which the loss is only a weighted sum, so that a constant has no effect."""
    found, stack = set(), list(roots)
    while stack:
        node = stack.pop()
        if node in found:
            continue
        found.add(node)
        name, children = node.name(), graph.children(node)
        is_scaling = name.startswith(_SCALING) and len(children) == 1
        is_divisor = name.startswith("Div") and node.next_functions[0][0] is None
        if graph.kind_of(node) in _LINEAR or is_scaling and not is_divisor:
            stack += children
    return found


def _adds_a_literal(site: Site) -> bool:
    node = source.operation(site.direct_frame())
    sides = (getattr(node, side, None) for side in ("left", "right", "value"))
    return any(isinstance(side, ast.Constant) for side in sides)


def _about(cut: Cut) -> Ids:
    if cut.kind is CutKind.GRADIENT:
        return Penalty.GRADIENT_PENALTY
    if cut.escaped is None:
        return Id.ENTRY
    return Id.COMPUTED_IN_NUMPY if cut.escaped.op in ("numpy", "__array__") else Id.ITEM_IN_LOSS


def _without_items(cut: Cut, factors: list[Cut]) -> list[Choice]:
    """Of several numbers in one term, some may be weights that are meant to be constant."""
    calls = {one.site.key(): one for one in (cut, *factors)}.values()
    return [choice for one in calls for choice in _without_item(one, asks=len(calls) > 1)]


def _without_item(cut: Cut, *, asks: bool) -> list[Choice]:
    frame = cut.site.direct_frame()
    operand = names.operand(frame)
    if not (frame and operand and cut.site.op == "item" and cut.rebuilt is None):
        return []
    made = edits.replace(frame, source.operation(frame), edits.atom(frame, operand))
    effect = "The loss keeps its value, and the term gets a gradient."
    question = f"Should {source.quote(operand, 'it')} be trained on, and not only weigh the term?"
    return [Choice(f"Remove the `.item()` at {places.line(frame)}.", effect, question * asks, made)]

"""Where a NaN in the loss or in a gradient began.

Loss scaling makes them on purpose, and then skips the step, so a note waits for a step that uses
one, or for the error with which the program gives up.
"""

from __future__ import annotations

from typing import NamedTuple

from torch import Tensor

from repro.tracing.advice.not_finite import advise, after_step
from repro.tracing.analysis import live, not_finite, saved
from repro.tracing.analysis.not_finite import Kind
from repro.tracing.audit.rule import Backward, Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Finding, Ids, Role
from repro.tracing.recording import graph, nans, values
from repro.tracing.recording.nans import Origin
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "nan-gradient"
    UNUSED_WHERE_BRANCH = "unused-where-branch"
    MASKED_AFTER_LOSS = "masked-after-loss"
    SQRT_OF_ZERO = "sqrt-of-zero"
    FULLY_MASKED_SOFTMAX = "fully-masked-softmax"
    REPEATED_EIGENVALUES = "repeated-eigenvalues"


# The entry's causes all leave the loss finite.
_CAUSES = {
    Kind.ROOT_OF_ZERO: Id.SQRT_OF_ZERO,
    Kind.MASKED_ROW: Id.FULLY_MASKED_SOFTMAX,
    Kind.BAD_INPUT: Id.MASKED_AFTER_LOSS,
    Kind.EIGENVALUES: Id.REPEATED_EIGENVALUES,
}
# A scaler halves its scale at each overflow, so this many in a row are no overflow.
HOPELESS = 32


class Incident(NamedTuple):
    origin: Origin
    backward: Site | None
    step: int
    loss: values.Bad | None
    has_bad_gradient: bool
    has_where: bool


class NanGradient(Rule):
    every_step = True

    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._pending: Incident | None = None
        self._inner: Origin | None = None
        self._in_a_row = 0
        self._is_done = False  # once the weights are NaN, so is everything else
        self._unread: list[Backward] = []  # of this step, while gradients accumulate
        self._step = self._passes = self._passes_before = 0

    def after_backward(self, backward: Backward) -> None:
        if self._is_done:
            return
        call = backward.call
        if backward.is_nested:  # it sees inside a checkpoint, which the pass around it cannot
            self._inner = self._inner or (call.nan_hooks.at_leaf if call.nan_hooks else None)
        if backward.is_nested or backward.site.op == "grad":
            return
        if self._is_accumulating():
            self._unread.append(backward)
            self.training.awaits_step = True
        else:
            self._read(backward)

    def _is_accumulating(self) -> bool:
        """Whether the step before had more passes. Then one wait, after the last, does for all."""
        training = self.training
        if training.step != self._step:
            self._step, self._passes_before, self._passes = training.step, self._passes, 0
        self._passes += 1
        is_early = self._passes < self._passes_before
        return is_early and not (training.schedule.is_close or self._pending)

    def _read(self, last: Backward, *, has_stepped: bool = False) -> None:
        earlier, self._unread = self._unread, []
        inner, self._inner = self._inner, None
        gradients = self._gradients(last)
        if values.are_finite(_losses(last) + gradients) and inner is None:
            self._in_a_row, self._pending = 0, self._pending if not gradients else None
            return
        self._in_a_row, self.training.awaits_step = self._in_a_row + 1, True
        if not has_stepped and self._blame_the_step(last.reached):
            return
        if self._pending is None:
            is_bad = inner is not None or not values.are_finite(gradients)
            first = next(filter(_went_wrong, earlier), last)
            self._pending = self._incident(first, _losses(first), inner, is_bad)
        if self._in_a_row >= HOPELESS or not self.training.has_optimizer:
            self._confirm()

    def after_step(self, step: Step) -> None:
        if self._unread:  # this step was shorter than the one before
            self._read(self._unread.pop(), has_stepped=True)
        pending = self._pending
        self.training.awaits_step = pending is not None
        # A fused optimizer is stepped even after an overflow, and skips the update itself.
        if pending is None or getattr(step.optimizer, "found_inf", None):
            return
        if not values.are_finite(values.local(p.grad) for p in step.parameters) or (
            pending.loss and not pending.has_bad_gradient
        ):
            self._confirm()

    def ended(self, *, failed: bool) -> None:
        if self._unread:
            self._read(self._unread.pop())
        if failed and not self._is_done:
            self._pending = self._pending or self._before_backward()
            if self._pending and (self._pending.loss or self._in_a_row):
                self._confirm()

    def _gradients(self, backward: Backward) -> list[Tensor]:
        """FSDP has moved them to the shards, which are what the optimizer holds."""
        found = [grad for tensor in backward.reached if (grad := tensor.grad) is not None]
        if found:
            return found if type(found[0]) is Tensor else [*map(values.local, found)]
        held = (leaf.tensor() for leaf in self.recording.leaves(self.training.optimized))
        return [values.local(x.grad) for x in held if x is not None and x.grad is not None]

    def _incident(
        self, backward: Backward, losses: list[Tensor], inner: Origin | None, is_bad: bool
    ) -> Incident:
        call, loss = backward.call, next(filter(None, map(values.bad, losses)), None)
        origin = nans.read_probes(call.roots)
        origin = inner or (call.nan_hooks and call.nan_hooks.at_leaf) or origin
        if loss:
            origin = _of_loss(call.roots, had_bad_input=is_bad)
        elif origin is None:
            origin = Origin("", None, nans.first_nan(call.roots))
        has_where = any(node.name().startswith("Where") for node, _ in graph.walk(call.roots))
        return Incident(origin, backward.site, self.training.step, loss, is_bad, has_where)

    def _before_backward(self) -> Incident | None:
        """The program has looked at its loss, and has stopped before using it."""
        since = self.training.backward.tick if self.training.backward else 0
        for tensor, node, site in live.with_graph():
            if site.tick > since and tensor.numel() == 1 and (loss := values.bad(tensor)):
                nans.read_probes([node])
                origin = _of_loss([node], had_bad_input=not values.are_finite(saved.readable(node)))
                return Incident(origin, None, self.training.step, loss, False, False)
        return None

    def _blame_the_step(self, weights: list[Tensor]) -> bool:
        """Every gradient so far was finite, so if a weight is not, an update made it so."""
        spoiled = next((x for x in weights if not values.is_finite(x)), None)
        step = None if spoiled is None else self.training.of(spoiled)[1].step
        if spoiled is None or step is None:
            return False
        stepping = places.place(Role.STEP, "the weights stop being finite here", step)
        name, number = self.training.search().quoted(spoiled), self.training.step - 1
        seen = f"The gradients of step {number} were finite, and after it {name} was not."
        note = Finding.of(Id.ENTRY, [stepping], stepping, seen=seen, advice=after_step(spoiled))
        note.step, self._is_done, self.training.has_news = number, True, True
        self.found.append(note)
        return True

    def _confirm(self) -> None:
        incident, self._pending = self._pending, None
        if incident is None:
            return
        origin, self._is_done = incident.origin, incident.has_bad_gradient
        began = not_finite.beginning(origin) or incident.backward
        if began and not self.is_first(began):
            return
        shown, at_fault = not_finite.places_of(origin, incident.backward, self.training.search())
        note = Finding.of(
            _about(incident),
            shown,
            at_fault,
            seen=f"{_affected(incident)} {not_finite.seen(origin)}".strip(),
            unseen="" if at_fault else _UNSEEN,
            advice=advise(origin, is_loss_finite=incident.loss is None),
        )
        note.step = incident.step
        self.found.append(note)
        self.training.has_news = True


_UNSEEN = (
    "The operation where it began. In this step only those that can make a NaN from ordinary "
    "numbers were looked at, and none did, so look for an overflow or for weights that are NaN."
)


def _losses(backward: Backward) -> list[Tensor]:
    return [output for output in backward.call.outputs if output.numel() == 1]


def _went_wrong(backward: Backward) -> bool:
    return not values.are_finite(_losses(backward)) or bool(nans.read_probes(backward.call.roots))


def _of_loss(roots: list[graph.Node], *, had_bad_input: bool) -> Origin:
    """A loss function's prediction is not probed, but a mean of nothing has a finite gradient."""
    origin = Origin("", None, first := nans.first_spoiled(roots))
    is_guess = first and first.site.op != "mean" and not_finite.kind(origin) is Kind.EMPTY
    if first and is_guess and had_bad_input:
        return origin._replace(forward=first._replace(was_given=True))
    return origin


def _about(incident: Incident) -> Id:
    if incident.loss:
        return Id.ENTRY
    kind = not_finite.kind(incident.origin)
    is_rejected = incident.has_where and incident.origin.forward
    return _CAUSES.get(kind, Id.UNUSED_WHERE_BRANCH if is_rejected else Id.ENTRY)


def _affected(incident: Incident) -> str:
    if incident.loss is None:
        return f"At step {incident.step} the loss is finite, and only the gradient is not."
    said = f"At step {incident.step} the loss itself is {not_finite.word(incident.loss)}"
    if incident.backward is None:
        return f"{said}."
    return f"{said}, and the gradient is {'not' if incident.has_bad_gradient else 'still'} finite."

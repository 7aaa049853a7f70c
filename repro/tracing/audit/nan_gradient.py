"""Where a NaN gradient began. Loss scaling makes them on purpose, and then skips the step."""

from __future__ import annotations

from repro.tracing.advice.not_finite import advise
from repro.tracing.analysis import not_finite
from repro.tracing.analysis.not_finite import Kind
from repro.tracing.audit.rule import Backward, Rule, Step
from repro.tracing.audit.training import Training
from repro.tracing.finding import Finding, Ids
from repro.tracing.recording import nans
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "nan-gradient"
    UNUSED_WHERE_BRANCH = "unused-where-branch"
    MASKED_AFTER_LOSS = "masked-after-loss"
    SQRT_OF_ZERO = "sqrt-of-zero"
    FULLY_MASKED_SOFTMAX = "fully-masked-softmax"
    REPEATED_EIGENVALUES = "repeated-eigenvalues"


_CAUSES = {
    **dict.fromkeys((Kind.ROOT_OF_ZERO, Kind.ROOT_OF_NEGATIVE), Id.SQRT_OF_ZERO),
    **dict.fromkeys((Kind.DIVISION, Kind.LOG, Kind.OVERFLOW), Id.UNUSED_WHERE_BRANCH),
    Kind.MASKED_ROW: Id.FULLY_MASKED_SOFTMAX,
    Kind.BAD_INPUT: Id.MASKED_AFTER_LOSS,
    Kind.EIGENVALUES: Id.REPEATED_EIGENVALUES,
}
# A scaler halves its scale at each overflow, so this many in a row are no overflow.
HOPELESS = 32


class NanGradient(Rule):
    def __init__(self, training: Training) -> None:
        super().__init__(training)
        self._pending: tuple[nans.Origin, Site] | None = None
        self._in_a_row = 0
        self._note: Finding | None = None

    def notes(self) -> list[Finding]:
        return [self._note] if self._note and self._note.at_fault else []

    def after_backward(self, backward: Backward) -> None:
        hooks = backward.call.nan_hooks
        origin = hooks.at_leaf if hooks else None
        if origin is None:
            self._in_a_row = 0
            return
        self._in_a_row += 1
        self._pending = self._pending if self._in_a_row > 1 else (origin, backward.site)
        if self._in_a_row >= HOPELESS or not self.training.has_optimizer:
            self._confirm()

    def after_step(self, step: Step) -> None:
        if self._pending is None or self._note:
            return
        # A fused optimizer is stepped even after an overflow, and skips the update itself.
        if not getattr(step.optimizer, "found_inf", None) and not all(
            nans.is_finite(parameter.grad) for parameter in step.parameters
        ):
            self._confirm()

    def _confirm(self) -> None:
        if self._pending and not self._note:
            origin, call = self._pending
            shown, at_fault = not_finite.places_of(origin, call, self.training.search())
            about, seen = _CAUSES.get(not_finite.kind(origin), Id.ENTRY), not_finite.seen(origin)
            self._note = Finding.of(about, shown, at_fault, seen=seen, advice=advise(origin))

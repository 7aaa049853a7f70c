"""Where a NaN gradient began. Loss scaling makes them on purpose, and then skips the step."""

from __future__ import annotations

from typing import Any

from repro.tracing.analysis import not_finite
from repro.tracing.analysis.models import Models
from repro.tracing.finding import Finding
from repro.tracing.recording import nans
from repro.tracing.recording.passes import BackwardCall
from repro.tracing.stack.sites import Site

# A scaler halves its scale at each overflow, so this many in a row are no overflow.
HOPELESS = 32


class NanGradient:
    def __init__(self) -> None:
        self._pending: tuple[nans.Origin, Site] | None = None
        self._in_a_row = 0
        self._note: Finding | None = None

    def notes(self) -> list[Finding]:
        return [self._note] if self._note else []

    def after_backward(self, running: BackwardCall, *, has_optimizer: bool) -> None:
        origin = running.watch.at_leaf if running.watch else None
        if origin is None:
            self._in_a_row = 0
            return
        self._in_a_row += 1
        self._pending = self._pending if self._in_a_row > 1 else (origin, running.record.site)
        if self._in_a_row >= HOPELESS or not has_optimizer:
            self._confirm()

    def stepped(self, optimizer: Any, parameters: list[Any]) -> None:
        if self._pending is None or self._note:
            return
        # A fused optimizer is stepped even after an overflow, and skips the update itself.
        if not getattr(optimizer, "found_inf", None) and not all(
            nans.is_finite(parameter.grad) for parameter in parameters
        ):
            self._confirm()

    def _confirm(self) -> None:
        if self._pending and not self._note:
            self._note = not_finite.tell("nan-gradient", *self._pending, Models())

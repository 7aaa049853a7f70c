"""Anomaly mode names the node that first gave a NaN; the trouble often began a node earlier."""

from __future__ import annotations

from repro.tracing.advice.not_finite import advise
from repro.tracing.analysis import not_finite
from repro.tracing.analysis.not_finite import Kind
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids
from repro.tracing.recording import values
from repro.tracing.stack import source


class Id(Ids):
    ENTRY = "anomaly-nan"
    SQRT_AT_ZERO = "sqrt-at-zero"
    ROOT_OF_NEGATIVE = "root-of-negative"
    MASKED_AFTER_DIVISION = "masked-after-division"
    LOG_OF_ZERO = "log-of-zero"
    FULLY_MASKED_ROW = "fully-masked-row"
    NAN_IN_DATA = "nan-in-data"
    DIVERGED = "diverged"
    LOSS_SCALE_OVERFLOW = "loss-scale-overflow"


_SINGULAR = {
    Kind.ROOT_OF_ZERO: Id.SQRT_AT_ZERO,
    Kind.ROOT_OF_NEGATIVE: Id.ROOT_OF_NEGATIVE,
    Kind.DIVISION: Id.MASKED_AFTER_DIVISION,
    Kind.LOG: Id.LOG_OF_ZERO,
}
_CAUSES = {
    **_SINGULAR,
    Kind.MASKED_ROW: Id.FULLY_MASKED_ROW,
    Kind.OVERFLOW: Id.DIVERGED,
    Kind.BAD_INPUT: Id.NAN_IN_DATA,
}


def diagnose(failure: Failure) -> Finding | None:
    hooks = failure.backward.nan_hooks if failure.backward else None
    origin = hooks.latest if hooks else None
    if origin is None:
        return None
    shown, at_fault = not_finite.places_of(origin, failure.site, failure.models)
    kind = not_finite.kind(origin)
    if origin.forward is None and kind not in _SINGULAR and _is_scaled(failure):
        inferred = (
            "The loss is scaled, and a scaler overflows on purpose; no line need be at fault."
        )
        unchecked = Choice(
            "Give anomaly mode `check_nan=False`, or turn it off.",
            "The scaler skips the step that overflowed and lowers its scale.",
        )
        return Finding.of(
            Id.LOSS_SCALE_OVERFLOW,
            shown,
            None,
            inferred=inferred,
            unseen="A value in forward that is not finite.",
            advice=Advice("", [unchecked]),
        )
    about, seen = _CAUSES.get(kind, Id.ENTRY), not_finite.seen(origin)
    is_loss_finite = values.are_finite(failure.backward.outputs if failure.backward else [])
    advice = advise(origin, is_loss_finite=is_loss_finite)
    return Finding.of(about, shown, at_fault, seen=seen, advice=advice)


def _is_scaled(failure: Failure) -> bool:
    frame = failure.site.user_frame()
    return frame is not None and ".scale(" in source.text(frame)

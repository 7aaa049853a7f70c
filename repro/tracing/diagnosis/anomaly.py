"""Anomaly mode names the node that first gave a NaN; the trouble often began a node earlier."""

from __future__ import annotations

from repro.tracing.analysis import not_finite
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Finding


def diagnose(failure: Failure) -> Finding | None:
    origin = failure.running.watch.latest if failure.running and failure.running.watch else None
    return origin and not_finite.tell("anomaly-nan", origin, failure.call, failure.models)

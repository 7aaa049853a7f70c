"""Where a gradient that is not finite began, for anomaly mode's error and for the audit."""

from __future__ import annotations

import enum

from repro.tracing.analysis.models import Models
from repro.tracing.finding import Place, Role
from repro.tracing.recording import operations
from repro.tracing.recording.nans import Origin
from repro.tracing.recording.values import Bad
from repro.tracing.stack import places
from repro.tracing.stack.sites import Site


class Kind(enum.Enum):
    ROOT_OF_ZERO = enum.auto()
    ROOT_OF_NEGATIVE = enum.auto()
    DIVISION = enum.auto()
    LOG = enum.auto()
    MASKED_ROW = enum.auto()
    OVERFLOW = enum.auto()
    EIGENVALUES = enum.auto()
    EMPTY = enum.auto()  # a mean of nothing
    TOO_FEW = enum.auto()  # a deviation of one element
    BAD_INPUT = enum.auto()
    OTHER = enum.auto()


_KINDS = {
    **dict.fromkeys(("sqrt", "pow", "rsqrt", "std"), Kind.ROOT_OF_ZERO),
    **dict.fromkeys(("div", "truediv", "rdiv", "reciprocal"), Kind.DIVISION),
    **dict.fromkeys(("softmax", "log_softmax", "masked_fill", "where"), Kind.MASKED_ROW),
    **dict.fromkeys(("sub", "mse_loss", "l1_loss", "add", "mul", "exp", "sum"), Kind.OVERFLOW),
    **dict.fromkeys(("linear", "matmul", "conv1d", "conv2d", "square"), Kind.OVERFLOW),
    **dict.fromkeys(("log", "log2", "log10"), Kind.LOG),
    "linalg_eigh": Kind.EIGENVALUES,
}


def beginning(origin: Origin) -> Site | None:
    return origin.forward.site if origin.forward else origin.site


def kind(origin: Origin) -> Kind:
    began = beginning(origin)
    op = began.op.strip("_") if began else ""
    usual, forward = _KINDS.get(op, Kind.OTHER), origin.forward
    if forward is None:
        return usual
    if forward.was_given:
        return usual if usual is Kind.MASKED_ROW and op != "where" else Kind.BAD_INPUT
    if not forward.bad.is_nan:
        return Kind.OVERFLOW if op in ("pow", "mean") or operations.is_loss(op) else usual
    if op == "mean" or operations.is_loss(op) and not forward.bad.shape:
        return Kind.EMPTY
    if op in ("std", "var"):
        return Kind.TOO_FEW
    # At zero, the value of a root is finite.
    return Kind.ROOT_OF_NEGATIVE if op in ("sqrt", "pow", "rsqrt") else usual


def seen(origin: Origin) -> str:
    said = []
    if forward := origin.forward:
        verb = "was given a value that is not finite, and gave" if forward.was_given else "gave"
        op = forward.site.op.strip("_")
        said += [f"In forward, `{op}` {verb} {word(forward.bad)}{_row(forward.bad)}."]
    if origin.node:
        row = "" if origin.forward else _row(origin.gradient)
        said += [f"{origin.node} took a finite gradient and gave one that is not{row}."]
    return " ".join(said)


def word(bad: Bad) -> str:
    return "NaN" if bad.is_nan else "infinity"


def _row(bad: Bad | None) -> str:
    if bad is None or bad.row is None:
        return ""
    return f", first in row {bad.row} of a tensor of shape {list(bad.shape)}"


def places_of(
    origin: Origin, backward: Site | None, models: Models
) -> tuple[list[Place | None], Place | None]:
    """The places to show, and the one at fault."""
    forward = origin.forward.site if origin.forward else None
    value = models.place(Role.MADE, "value first not finite here", forward)
    gradient = models.place(Role.USED, "gradient first not finite here", origin.site)
    started = places.place(Role.BACKWARD, "in the backward pass started here", backward)
    return [value, gradient, started], value or gradient

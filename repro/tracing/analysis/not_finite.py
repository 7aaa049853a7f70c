"""Where a gradient that is not finite began, for anomaly mode's error and for the audit."""

from __future__ import annotations

import enum

from repro.tracing.analysis.models import Models
from repro.tracing.finding import Place, Role
from repro.tracing.recording.nans import Origin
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
    BAD_INPUT = enum.auto()  # the operation has no singular point
    OTHER = enum.auto()


_KINDS = {
    **dict.fromkeys(("sqrt", "pow", "rsqrt", "std"), Kind.ROOT_OF_ZERO),
    **dict.fromkeys(("div", "truediv"), Kind.DIVISION),
    **dict.fromkeys(("softmax", "masked_fill"), Kind.MASKED_ROW),
    **dict.fromkeys(("sub", "mse_loss", "l1_loss", "add", "mul"), Kind.BAD_INPUT),
    **dict.fromkeys(("linear", "matmul", "conv1d", "conv2d"), Kind.BAD_INPUT),
    "log": Kind.LOG,
    "exp": Kind.OVERFLOW,
    "linalg_eigh": Kind.EIGENVALUES,
}


def beginning(origin: Origin) -> Site | None:
    return origin.forward or origin.site


def kind(origin: Origin) -> Kind:
    began = beginning(origin)
    op = began.op.strip("_") if began else ""
    if origin.forward and op in ("sqrt", "pow"):  # at zero, the value itself is finite
        return Kind.ROOT_OF_NEGATIVE
    return _KINDS.get(op, Kind.OTHER)


def seen(origin: Origin) -> str:
    said = f"{origin.node} took a finite gradient and gave one that is not."
    if origin.forward:
        said += f" In forward, `{origin.forward.op}` had given a NaN or an infinity."
    return said


def places_of(
    origin: Origin, backward: Site, models: Models
) -> tuple[list[Place | None], Place | None]:
    """The places to show, and the one at fault."""
    value = models.place(Role.MADE, "value first not finite here", origin.forward)
    gradient = models.place(Role.USED, "gradient first not finite here", origin.site)
    started = places.place(Role.BACKWARD, "in the backward pass started here", backward)
    return [value, gradient, started], value or gradient

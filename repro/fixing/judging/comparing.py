"""Compares the losses and gradients of two runs."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence

from repro.fixing.outcome import Gradients, Outcome, Pass

TOLERANCE = 1e-4
_ROUNDING = 1e-7  # of the largest gradient: some, as an attention key's bias, are only noise


def same_losses(one: Sequence[Pass], other: Sequence[Pass]) -> bool:
    """Bit for bit."""
    return [p.digest for p in one] == [p.digest for p in other]


def are_finite(passes: Sequence[Pass]) -> bool:
    """Whatever could not be read counts as not finite."""
    values = [[p.loss] for p in passes] + [one for p in passes for one in p.gradients.values()]
    return all(one and all(map(math.isfinite, one)) for one in values)


def differing(got: Gradients, wanted: Gradients) -> list[str]:
    """Two gradients that have both overflowed, as under `GradScaler`, do not differ."""
    lengths = {key: math.hypot(*one) for key, one in wanted.items()}
    noise = _ROUNDING * max(filter(math.isfinite, lengths.values()), default=0)

    def agrees(key: str) -> bool:
        if key not in got or key not in wanted or len(got[key]) != len(wanted[key]):
            return False
        if not math.isfinite(lengths[key]):
            return not math.isfinite(math.hypot(*got[key]))
        return math.dist(got[key], wanted[key]) <= TOLERANCE * lengths[key] + noise

    return [key for key in got | wanted if not agrees(key)]


def same_gradients(got: Sequence[Pass], wanted: Sequence[Pass]) -> bool:
    pairs = zip(got, wanted, strict=False)
    return len(got) == len(wanted) and not any(
        differing(a.gradients, b.gradients) for a, b in pairs
    )


def same_updates(trial: Outcome, broken: Outcome) -> bool:
    """Whether the steps that the broken program made are made with the same gradients."""
    for number in {step.optimizer for step in broken.steps}:
        old, new = ([s for s in run.steps if s.optimizer == number] for run in (broken, trial))
        # A step of the broken program's that found no gradient is part of the fault.
        pairs = [(a, b) for a, b in zip(old, new, strict=False) if a.gradients]
        if any(
            differing(b.gradients, a.gradients) for a, b in pairs if a.after <= broken.failed_at
        ):
            return False
    return True


def is_nonzero(key: str, passes: Iterable[Pass]) -> bool:
    return any(any(one.gradients.get(key, ())) for one in passes)


def wording(error: str) -> str:
    """Without addresses, which differ from run to run."""
    return re.sub(r"0x[0-9a-f]+", "", error)

"""The failure that every trial is held against."""

from __future__ import annotations

from typing import NamedTuple

from repro.fixing.outcome import Outcome
from repro.tracing.finding import Finding

MORE_PASSES = 2


class Baseline(NamedTuple):
    finding: Finding
    first: Outcome  # the program as it is, to its end
    control: Outcome  # and again, as far as a trial goes
    failed_at: int  # for a note, the last pass before every optimizer has stepped

    @property
    def comparable(self) -> int:
        """How many losses no right edit can change. Other gradients give other weights."""
        if self.finding.is_note and self.control.steps:
            return self.control.steps[0].after
        return self.failed_at + 1


class Judgement(NamedTuple):
    """With no `doubt`, it is a proof."""

    evidence: tuple[str, ...] = ()
    doubt: str = ""
    is_wrong: bool = False

"""What the trials came to, as plain data. The terminal and the report both read it."""

from __future__ import annotations

import enum
from dataclasses import dataclass, field

from repro.fixing.patch import Patch
from repro.tracing.finding import Choice, Finding


class Verdict(enum.Enum):
    PROVED = "proved"
    RUNS = "runs"
    NONE = "none"


@dataclass
class Tried:
    """An edit under which the program runs."""

    choice: Choice
    patch: Patch
    evidence: list[str]
    doubt: str  # empty if it is proved


@dataclass
class Result:
    verdict: Verdict
    reason: str = ""  # why it is not proved
    findings: list[Finding] = field(default_factory=list)  # the one that was worked on first
    shown: list[Tried] = field(default_factory=list)
    refused: list[tuple[Choice, str]] = field(default_factory=list)
    runs: int = 0

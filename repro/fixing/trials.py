"""Runs the program for the search, and tells the user before each run."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from repro.fixing.judging.baseline import MORE_PASSES
from repro.fixing.outcome import Job, Outcome, Program
from repro.fixing.patch import Patch
from repro.fixing.trial.runner import Runner

MOST_RUNS = 16
_EARLIER_PASSES = 4  # whose gradients are compared; every loss is


class Trials:
    def __init__(self, runner: Runner, program: Program, say: Callable[[str], None]) -> None:
        self.runs = 0
        self.say = say
        self._runner, self._program = runner, program
        self._seconds, self._planned = 0.0, 0

    @property
    def left(self) -> int:
        return MOST_RUNS - self.runs

    def first(self) -> Outcome:
        self.runs += 1
        outcome = self._runner.run(Job(self._program, is_shown=True, audit=self._program.audit))
        self._seconds = outcome.seconds
        return outcome

    def plan(self, runs: int) -> None:
        self._planned = min(self.runs + runs, MOST_RUNS)
        more = self._planned - self.runs
        self.say(
            f"up to {more} more runs, each to {MORE_PASSES} backward passes after the failure: "
            f"about {max(more * self._seconds, 1):.0f} s."
        )

    def run(self, purpose: str, patch: Patch, failed_at: int, **settings: Any) -> Outcome:
        self.runs += 1
        self.say(f"run {self.runs} of {max(self._planned, self.runs)}: {purpose}")
        measured = max(failed_at - _EARLIER_PASSES, 0), failed_at + MORE_PASSES
        job = Job(self._program, patch.after, measured, **settings)
        return self._runner.run(job, limit=60 + 10 * self._seconds)

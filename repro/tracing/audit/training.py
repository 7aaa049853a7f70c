"""What the audit knows about each leaf. It outlives the tensors, since notes come at the end."""

from __future__ import annotations

import weakref
from dataclasses import dataclass
from typing import Any

from repro.tracing.analysis.models import Models
from repro.tracing.recording.recorder import Recorder
from repro.tracing.recording.records import Leaf
from repro.tracing.stack.sites import Site

CENSUSES = 24


@dataclass(slots=True, eq=False)
class ParameterState:
    held: bool = False
    optimizer: Site | None = None  # where the optimizer that holds it was built
    passes: int = 0
    first_backward: Site | None = None
    backward: Site | None = None
    steps: int = 0
    step: Site | None = None
    judged: bool = False
    had_gradient: bool = False
    had_nonzero: bool = False
    left: int | None = None  # the version of `.grad` after the last update, while it is uncleared
    foreign: Site | None = None  # the backward call that left it, for another optimizer's step
    wasted: Site | None = None  # what cleared this same backward call's gradient, with no step
    stale: Site | None = None  # the backward call that added to a gradient already used


class Training:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.has_optimizer = False
        self._censuses = 0
        self.accounts: weakref.WeakKeyDictionary[Leaf, ParameterState] = weakref.WeakKeyDictionary()

    def of(self, tensor: Any) -> tuple[Leaf, ParameterState]:
        leaf = self.recorder.leaves.of(tensor)
        return leaf, self.accounts.get(leaf) or self.accounts.setdefault(leaf, ParameterState())

    def models(self) -> Models | None:
        """Rationed, since a program that makes new parameters at each step would always ask."""
        self._censuses += 1
        return Models() if self._censuses <= CENSUSES else None

    def hold(self, parameters: list[Any], built: Site | None) -> None:
        self.has_optimizer = True
        for parameter in parameters:
            account = self.of(parameter)[1]
            account.held, account.optimizer = True, built or account.optimizer

    def backward(self, reached: list[Any], site: Site) -> None:
        for tensor in reached:
            account = self.of(tensor)[1]
            account.passes += 1
            account.first_backward, account.backward = account.first_backward or site, site

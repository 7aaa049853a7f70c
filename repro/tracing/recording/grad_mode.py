"""Remembers, for each thread, the line that turned grad mode off."""

from __future__ import annotations

import threading
from collections import deque
from types import FrameType

import torch

from repro.tracing.stack import sites
from repro.tracing.stack.sites import Site


class GradMode(threading.local):
    def __init__(self) -> None:
        self.off: Site | None = None
        self.inference: Site | None = None
        # Bounded, because a bare `set_grad_enabled(True)` enters and never leaves.
        self._outer: deque[Site | None] = deque(maxlen=16)

    def switching(self, enabled: bool, frame: FrameType) -> None:
        if enabled == torch.is_grad_enabled():
            return
        leaving = _is_leaving(frame)
        if enabled:
            if not leaving:
                self._outer.append(self.off)
            self.off = None
        elif leaving:
            self.off = self._outer.pop() if self._outer else None
        else:
            self.off = sites.capture(frame, "no_grad")

    def switch(self) -> Site | None:
        return self.inference if torch.is_inference_mode_enabled() else self.off


def _is_leaving(frame: FrameType) -> bool:
    outer = frame.f_back
    return "__exit__" in (frame.f_code.co_name, outer and outer.f_code.co_name)

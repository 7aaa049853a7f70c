"""Errors on their way out of torch. Whether the program catches them shows only later."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from repro.tracing.finding import Finding
from repro.tracing.stack import sites, tracebacks

_MOST = 64  # different errors; a program that probes torch with thousands is not diagnosed for ever


@dataclass
class _Raised:
    site: sites.Site  # held, so that the ids in its key stay its own
    finding: Finding | None
    # The error itself would keep its frames, and so their tensors.
    latest: tuple[int, str] = (0, "")
    count: int = 0


class Caught:
    def __init__(self, diagnose: Callable[[BaseException], Finding | None]) -> None:
        self._diagnose = diagnose
        self._raised: dict[tuple[int, str], _Raised] = {}

    def add(self, error: Exception) -> None:
        """Diagnoses the first error of its kind at its call, and counts the others."""
        site = tracebacks.raised_at(error)
        if not _is_the_programs(error, site):
            return
        key = site.key(), re.sub(r"\d+", "", str(error)[:200])
        if key not in self._raised and len(self._raised) >= _MOST:
            return
        raised = self._raised.pop(key, None) or _Raised(site, self._diagnose(error))
        raised.latest, raised.count = (id(error), str(error)), raised.count + 1
        self._raised[key] = raised

    def escaped(self, error: BaseException) -> Finding | None:
        """The finding for an error that was not caught after all, counting those that were."""
        links = {(id(link), str(link)) for link in tracebacks.chain(error)}
        for key, raised in reversed(list(self._raised.items())):
            if raised.finding and raised.latest in links:
                del self._raised[key]
                return replace(raised.finding, count=raised.count, caught=raised.count - 1)
        return None

    def take(self) -> list[Finding]:
        """A finding for each error that the program has caught since this was last called."""
        taken, self._raised = list(self._raised.values()), {}
        return [replace(r.finding, count=r.count, caught=r.count) for r in taken if r.finding]


def _is_the_programs(error: Exception, site: sites.Site) -> bool:
    """Libraries provoke errors to learn what works. A nested backward reports its own."""
    inner = [entry.tb_frame.f_code for entry in tracebacks.entries(error)]
    if sum(code.co_name == sites.STAND_IN for code in inner) > 1 or site.ran_in("gradcheck.py"):
        return False
    if any(sites.file_is(code.co_filename, "torch/autograd/__init__.py") for code in inner):
        return True
    callers = (frame for frame in site.frames() if not sites.is_torchs(frame.file))
    is_direct = any(sites.is_users(frame.file) for frame in list(callers)[:1])
    return isinstance(error, RuntimeError) and is_direct

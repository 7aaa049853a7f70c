"""Gathers the rules' notes: one for each line, without those that the user has silenced."""

from __future__ import annotations

import linecache
import re
from collections.abc import Sequence

from repro.tracing.audit.training import Training
from repro.tracing.finding import Finding

_COMMENT = re.compile(r"#\s*repro:\s*ignore\b(?:\s*\[([^]]*)\])?")
Key = tuple[str | None, int | None]


class Notes:
    def __init__(self, training: Training, ignore: Sequence[str]) -> None:
        self._training, self._ignore = training, ignore
        self._certain: dict[Key, Finding] = {}
        self._likely: dict[Key, Finding] = {}
        self._since: dict[Key, tuple[int, int]] = {}  # the step, and the schedule's count
        self._silenced: set[Key] = set()

    @property
    def certain(self) -> list[Finding]:
        return list(self._certain.values())

    @property
    def likely(self) -> list[Finding]:
        return list(self._likely.values())

    def update(self, held: list[tuple[Finding, int]]) -> bool:
        """Takes the notes that hold now, each with its patience. Gives whether anything changed."""
        training, before = self._training, (len(self._certain), self.likely)
        earlier, self._since, self._likely = self._since, {}, {}
        for note, patience in held:
            key = (note.file, note.line) if note.at_fault else (note.id, None)
            # Two rules that blame the same line have seen the same cause.
            if key in self._certain or key in self._since or key in training.explained:
                continue
            if self._is_silenced(note):
                self._silenced.add(key)
                continue
            step, since = self._since[key] = earlier.get(key) or self._now()
            note.is_note, note.step = True, step if note.step is None else note.step
            is_certain = training.has_ended or training.schedule.now - since >= patience
            (self._certain if is_certain else self._likely)[key] = note
        return before != (len(self._certain), self.likely)

    def tally(self) -> str:
        count, silenced = len(self._certain), len(self._silenced)
        said = f"{count or 'no'} note{'s' * (count != 1)}"
        return f"{said} ({silenced} silenced)" if silenced else said

    def _now(self) -> tuple[int, int]:
        training = self._training
        return max(training.step - training.has_ended, 0), training.schedule.now

    def _is_silenced(self, note: Finding) -> bool:
        comment = _COMMENT.search(linecache.getline(note.file or "", note.line or 0))
        if comment and comment[1] is None:
            return True
        named = {*self._ignore, *(comment[1].replace(",", " ").split() if comment else ())}
        return not named.isdisjoint((note.id, f"{note.id}/{note.cause}"))

"""From an error to its entry, and from the entry to a finding. Imported only after an error."""

from __future__ import annotations

import functools
import re
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from repro.catalog import loading
from repro.catalog.entry import Entry
from repro.catalog.errors import InputError
from repro.matching.answer import Match, Matcher
from repro.tracing.finding import Advice, Finding, Role
from repro.tracing.stack import places, tracebacks

if TYPE_CHECKING:
    from repro.tracing.recording.interface import Recording

BLIND_SPOTS = (
    "The tracer cannot see into compiled code, TorchScript, C++ extensions, a daemon thread, "
    "another process, or what ran before tracing began."
)
EAGER = "The line may be in compiled code. `run --eager` switches compilation off, to see it."
_NO_DIAGNOSIS = (
    "What led to this error. The tracer does not follow this kind, and the line that raised it "
    "need not be the cause."
)


@dataclass
class Chooser:
    catalog: Path | None
    warn: Callable[[str], None]

    def diagnose(self, error: BaseException, recording: Recording | str) -> Finding | None:
        """`recording` is the reason in words, where there is none."""
        # A wrapper may quote the message, but only the error inside it has the failed call.
        found = [self._for_link(link, recording) for link in tracebacks.chain(error)]
        return max(filter(None, found), key=_worth, default=None)

    def completed(self, finding: Finding, recording: Recording | str) -> Finding:
        """With the entry's title, and with what to do next where no line was found."""
        entry = self._entries(self.catalog).get(finding.id or "")
        finding.title = entry.title if entry else ""
        compiled = None if isinstance(recording, str) else recording.latest_compiled_call
        if finding.at_fault is None:
            finding.unseen = finding.unseen or BLIND_SPOTS
        if compiled and _lacks_line(finding, compiled.lines()[:1]):
            summary = f"{finding.advice.summary} {EAGER}".strip()
            finding.advice = Advice(summary, finding.advice.choices)
        if not str(finding.advice):
            finding.advice = Advice("The entry lists the known causes, each with a tested fix.")
        return finding

    def _for_link(self, error: BaseException, recording: Recording | str) -> Finding | None:
        # The diagnoses know the built-in ids. Another catalog may have its own for the same error.
        known = self._match(error, None)
        match = self._match(error, self.catalog) if self.catalog else known
        finding = None
        if not isinstance(recording, str):
            finding = self._traced(error, known.id if known else None, recording)
        if finding is None and match:
            raised = places.place(Role.RAISED, "raised here", tracebacks.raised_at(error))
            unseen = recording if isinstance(recording, str) else _NO_DIAGNOSIS
            finding = Finding.of(None, [raised], None, unseen=unseen)
        if finding is None:
            return None
        entries = self._entries(self.catalog)
        if match and finding.id not in entries:
            finding.id, finding.cause = match.id, None
        if match and match.id == finding.id and finding.cause is None:
            finding.cause = match.causes[0]
        return self.completed(finding, recording)

    def _traced(
        self, error: BaseException, entry: str | None, recording: Recording
    ) -> Finding | None:
        from repro.tracing.diagnosis import table
        from repro.tracing.diagnosis.failure import Failure

        try:
            finding = table.diagnose(Failure(error, entry, recording))
        except Exception as bug:
            self.warn(f"the search for the line failed ({type(bug).__name__}: {bug})")
            finding = None
        if finding is None and entry in table.DIAGNOSES and entry:
            raised = places.place(Role.RAISED, "raised here", tracebacks.raised_at(error))
            finding = Finding.of(None, [raised], None)
        if finding:
            finding.id = finding.id or entry
        return finding

    def _match(self, error: BaseException, catalog: Path | None) -> Match | None:
        """Only a whole wording in the message counts: the traceback's source may quote one."""
        if not self._entries(catalog):
            return None
        said = _words("".join(traceback.format_exception_only(error)))
        text = "".join(traceback.format_exception(error, chain=False))
        # The traceback has the clues. But a type whose name begins as its message does blurs it.
        answers = (matcher(catalog).answer(one) for one in (text, str(error)))
        exact = (m for answer in answers for m in answer.matches if m.confidence == "exact")
        return next((match for match in exact if _words(match.matched)[:40] in said), None)

    def _entries(self, catalog: Path | None) -> Mapping[str, Entry]:
        try:
            return _load(catalog)
        except InputError as error:
            self.warn(f"the catalog could not be read: {error}")
            return {}


def _worth(finding: Finding) -> tuple[bool, bool, int]:
    return finding.id is not None, finding.at_fault is not None, len(finding.places)


def _lacks_line(finding: Finding, compiled_call: list[tuple[str, int]]) -> bool:
    return finding.at_fault is None or (finding.file, finding.line) in compiled_call


def _words(text: str) -> str:
    return re.sub(r"\W+", "", text)


@functools.cache
def matcher(catalog: Path | None) -> Matcher:
    return Matcher(_load(catalog))


@functools.cache
def _load(catalog: Path | None) -> Mapping[str, Entry]:
    return loading.load(catalog, with_scripts=False).entries

"""Joins what the tracer found with what the catalog knows. Imported only after an error."""

from __future__ import annotations

import functools
import re
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from repro.catalog import loading
from repro.catalog.entry import Entry
from repro.catalog.errors import InputError
from repro.matching.answer import Match, Matcher
from repro.tracing.finding import Finding
from repro.tracing.output import messages
from repro.tracing.stack import places, sites, tracebacks

if TYPE_CHECKING:
    from repro.tracing.recording.recorder import Recorder

_ENGINE = ("_engine_run_backward", "backward", "grad")


def diagnose(
    error: BaseException, recorder: Recorder | None, untraced: str, catalog: Path | None
) -> Finding | None:
    if recorder and recorder.fault:
        untraced = f"Tracing had stopped after a fault ({recorder.fault})."
        recorder = None
    # A wrapper may quote the message, but only the error inside it has the failed call.
    found = [_for_link(link, recorder, untraced, catalog) for link in tracebacks.chain(error)]
    return max(filter(None, found), key=lambda one: one.fault is not None, default=None)


def _for_link(
    error: BaseException, recorder: Recorder | None, untraced: str, catalog: Path | None
) -> Finding | None:
    elsewhere, finding = _traced(error, recorder)
    match = _match(error, catalog)
    if finding is None and match:
        unseen = places.BLIND_SPOTS if recorder else untraced
        inner = error.__cause__ or error.__context__
        is_wrapper = inner is not None and str(inner)[:80] in str(error) and bool(str(inner))
        finding = _untraced(error, match.id, elsewhere or not recorder or is_wrapper, unseen)
    return finding and _settled(finding, match, catalog)


def _traced(error: BaseException, recorder: Recorder | None) -> tuple[bool, Finding | None]:
    if recorder is None:
        return False, None
    from repro.tracing.diagnosis import table

    try:
        return table.diagnose(error, recorder)
    except Exception as fault:
        messages.say(f"the search for the line failed ({type(fault).__name__}: {fault})")
        return True, None


def _match(error: BaseException, catalog: Path | None) -> Match | None:
    """Only a whole wording in the message counts: the traceback's source lines may quote one."""
    said = _words("".join(traceback.format_exception_only(error)))
    text = "".join(traceback.format_exception(error, chain=False))
    matches = _matcher(catalog).answer(text).matches
    exact = (match for match in matches if match.confidence == "exact")
    return next((match for match in exact if _words(match.matched)[:40] in said), None)


def _words(text: str) -> str:
    return re.sub(r"\W+", "", text)


def _untraced(error: BaseException, entry: str, elsewhere: bool, unseen: str) -> Finding:
    """An operation that is refused is its own cause; an error out of backward seldom is."""
    site = tracebacks.raised_at(error)
    frames = site.frames()
    from_engine = (
        bool(frames) and sites.is_torchs(frames[0].file) and frames[0].code.co_name in _ENGINE
    )
    raised = places.step("raised here", site)
    if elsewhere or from_engine or "Traceback (most recent" in str(error):
        return places.finding(entry, None, [raised], None, unseen=unseen)
    return places.finding(entry, None, [raised], raised, seen="PyTorch refused this operation.")


def _settled(finding: Finding, match: Match | None, catalog: Path | None) -> Finding:
    entries = entries_of(catalog)
    if match and finding.id not in entries:  # another catalog has its own name for it
        finding.id = match.id
    entry = entries.get(finding.id)
    causes = {cause.id for cause in entry.causes} if entry else set()
    if match and match.id == finding.id and finding.cause not in causes:
        finding.cause, finding.cause_is_traced = match.causes[0], False
    return finding


@functools.cache
def _matcher(catalog: Path | None) -> Matcher:
    return Matcher(entries_of(catalog))


@functools.cache
def entries_of(catalog: Path | None) -> Mapping[str, Entry]:
    try:
        return loading.load(catalog, with_scripts=False).entries
    except InputError as error:
        messages.say(f"the catalog could not be read: {error}")
        return {}

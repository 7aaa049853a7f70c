"""From a paste to the entries that it shows, best first."""

from __future__ import annotations

import functools
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from repro.catalog import loading
from repro.catalog.entry import Entry
from repro.matching import clues, ending, evidence, logs, ranking, vocabulary
from repro.matching.paste import Paste
from repro.matching.sightings import Finder, Sighting

SUGGESTIONS = 5


class Match(Struct, frozen=True):
    """`causes` are ids, likeliest first; `clues` says for each what in the paste points to it."""

    id: str
    confidence: Literal["exact", "close"]
    causes: list[str]
    matched: str
    clues: dict[str, list[str]]
    ambiguous_with: list[str]


class Suggestion(Struct, frozen=True):
    """A guess from words alone."""

    id: str


class Answer(Struct, frozen=True):
    """`needs_context` names entries whose text is there, but which other code gives too.

    `unknown_error` is the error that ended the program, where no entry has it. `other_framework`
    names the one that a paste without a match comes from. `was_raised` says whether the paste
    shows a traceback or an error at all.
    """

    matches: list[Match]
    needs_context: list[str]
    unknown_error: str | None
    other_framework: str | None
    suggestions: list[Suggestion]
    was_raised: bool


class Matcher:
    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._entries = entries
        self._finder = Finder(entries)

    def answer(self, text: str) -> Answer:
        paste = Paste(logs.excerpt(text, self._finder))
        sightings, lacking = self._finder.find(paste)
        by_entry: dict[str, list[Sighting]] = {}
        for sighting in sightings:
            by_entry.setdefault(sighting.found.pattern.entry, []).append(sighting)
        searchable = clues.searchable(paste.text)
        ordered = sorted(by_entry.values(), key=self._urgency)
        errors = [
            found for found, _ in sightings if self._entries[found.pattern.entry].kind == "error"
        ]
        unknown = ending.unknown_error(paste, errors)
        framework = None if sightings else ending.other_framework(paste)
        is_open = not framework and (unknown or not sightings)
        return Answer(
            matches=[self._match(group, paste, searchable) for group in ordered],
            needs_context=lacking,
            unknown_error=unknown,
            other_framework=framework,
            suggestions=self._suggest(paste, unknown) if is_open else [],
            was_raised=bool(unknown or errors) or evidence.has_frames(paste),
        )

    @functools.cached_property
    def _index(self) -> ranking.Index:
        return ranking.Index(self._entries)

    def _suggest(self, paste: Paste, error: str | None) -> list[Suggestion]:
        """An error that was raised is no silent failure, unless memory ran out."""
        query = error.partition(": ")[2] or error if error else paste.text
        if "~memory" in vocabulary.symptoms(query[:1000]):
            ids = self._index.rank("out of memory" if error or query[100:] else query)
        elif error:
            ranked = self._index.rank(query, ranking.LIMITS["covered_of_error"])
            ids = [key for key in ranked if " " in query and self._entries[key].kind != "silent"]
        else:
            ids = self._index.rank(query)
        return [Suggestion(key) for key in ids[:SUGGESTIONS]]

    def _urgency(self, group: list[Sighting]) -> tuple[bool, bool, int, int, int, str]:
        """Errors before warnings, and the last one first: that one ended the program.

        Where the same words fit two entries, the likelier is the one that lists them earlier,
        and then the one with more causes.
        """
        entry_id = group[0].found.pattern.entry
        entry = self._entries[entry_id]
        # A summary may repeat the first words of a message that the log also holds in full.
        certain = [one for one in group if not one.rivals]
        last = max(one.found.start for one in certain or group)
        place = min(one.found.pattern.place for one in group)
        return entry.kind != "error", not certain, -last, place, -len(entry.causes), entry_id

    def _match(self, group: list[Sighting], paste: Paste, searchable: str) -> Match:
        group = sorted(group, key=lambda one: (one.found.score, one.found.start))
        found, rivals = group[-1]
        entry = self._entries[found.pattern.entry]
        causes, held = clues.rank(entry, [one.found for one in group], paste, searchable)
        exact = evidence.is_whole(found) and not found.edits and entry.kind != "silent"
        return Match(
            id=found.pattern.entry,
            confidence="exact" if exact else "close",
            causes=causes,
            matched=paste.quote(found.start, found.end),
            clues=held,
            ambiguous_with=rivals,
        )


def explain(
    error: str | BaseException, catalog: str | os.PathLike[str] | None = None
) -> list[Match]:
    """The catalog's entries for a message, a traceback, a log or an exception, best first.

    Each has `id`, `confidence` and `causes`, as in `explain --json`. The list is empty for an
    error that the catalog does not know.
    """
    if isinstance(error, BaseException):
        import traceback

        error = "".join(traceback.format_exception(error))
    if not isinstance(error, str):
        raise TypeError(f"explain takes a text or an exception, not {type(error).__name__}")
    matcher = _built_in() if catalog is None else _matcher_for(Path(catalog))
    return matcher.answer(error).matches


def _matcher_for(root: Path | None) -> Matcher:
    return Matcher(loading.load(root, with_scripts=False).entries)


@functools.cache
def _built_in() -> Matcher:
    return _matcher_for(None)

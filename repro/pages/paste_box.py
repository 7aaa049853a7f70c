"""The data of the home page's paste box: the matcher's patterns, and what an answer shows."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from repro.catalog.entry import CAUTION, offer
from repro.matching import export
from repro.pages import evidence, messages, prose
from repro.pages.subject import Subject


def script(subjects: Mapping[str, Subject]) -> str:
    """A script, not a JSON file: the box then works without making any request of its own."""
    data = {
        "patterns": export.as_data({key: subject.entry for key, subject in subjects.items()}),
        "entries": {key: _shown(subject) for key, subject in subjects.items()},
        "caution": CAUTION,
        "example": _example(subjects),
    }
    return f"const AutogradCatalog = {json.dumps(data, separators=(',', ':'))};\n"


def words_script(subjects: Mapping[str, Subject]) -> str:
    """What the box, the filters and the search rank entries by."""
    data = export.words_as_data({key: subject.entry for key, subject in subjects.items()})
    data["titles"] = {key: prose.plain(subject.entry.title) for key, subject in subjects.items()}
    return f"var AutogradWords = {json.dumps(data, separators=(',', ':'))};\n"


def _shown(subject: Subject) -> dict[str, Any]:
    entry = subject.entry
    return {
        "title": prose.runs(entry.title),
        "kind": entry.kind,
        "meaning": prose.runs(prose.first_sentence(entry.summary)[0]),
        "causes": {
            cause.id: {
                "title": prose.runs(cause.title),
                "sign": cause.sign and prose.runs(cause.sign),
                "remedy": prose.listed_runs(cause.remedy),
                "alternatives": [
                    {
                        "offer": prose.listed_runs(offer(other)),
                        "caveat": evidence.caveat(subject, cause, other.script),
                    }
                    for other in cause.alternatives
                ],
                "command": subject.command(cause),
                "caveat": evidence.caveat(subject, cause),
            }
            for cause in entry.causes
        },
    }


def _example(subjects: Mapping[str, Subject]) -> str | None:
    """A captured message, of the entry with the most causes to rank."""
    richest_first = sorted(subjects.values(), key=lambda subject: -len(subject.entry.causes))
    headlines = filter(None, map(messages.headline, richest_first))
    return next((evidence.as_printed(line.run) for line in headlines if line.run), None)

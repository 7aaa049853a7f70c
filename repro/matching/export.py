"""The matcher's patterns and limits as data, so that its twin in the browser stays small."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from repro.catalog.entry import Entry
from repro.matching import (
    alignment,
    answer,
    clues,
    ending,
    evidence,
    logs,
    paste,
    ranking,
    sightings,
    titles,
    vocabulary,
)
from repro.matching.patterns import compile_entries


def as_data(entries: Mapping[str, Entry]) -> dict[str, Any]:
    return {
        "limits": {
            name: limit
            for module in (alignment, ending, evidence, logs, sightings, titles)
            for name, limit in module.LIMITS.items()
        },
        "expressions": {
            name: expression
            for module in (ending, evidence, logs, paste, titles)
            for name, expression in module.PATTERNS.items()
        },
        "suggestions": answer.SUGGESTIONS,
        "frameworks": ending.FRAMEWORKS,
        "escapes": paste.ESCAPES,
        "entities": paste.ENTITIES,
        "entries": {
            entry_id: {
                "kind": entry.kind,
                "context": list(entry.context),
                "phrases": clues.phrases(entry) if any(c.clues for c in entry.causes) else {},
                "causes": [[cause.id, list(cause.clues)] for cause in entry.causes],
            }
            for entry_id, entry in entries.items()
        },
        "patterns": [
            {
                "entry": pattern.entry,
                "place": pattern.place,
                "letters": pattern.letters,
                "slots": [[position, *slot] for position, slot in pattern.slots.items()],
                "seeds": [[position, len(seed)] for seed, position in pattern.seeds()],
                "clauseEnds": pattern.clause_ends(),
                "finalName": pattern.final_name(),
                "opening": pattern.opening(),
                "stems": " ".join(titles.stems(pattern)),
            }
            for pattern in compile_entries(entries)
        ],
    }


def words_as_data(entries: Mapping[str, Entry]) -> dict[str, Any]:
    index = ranking.Index(entries)
    numbers = {entry_id: number for number, entry_id in enumerate(index.priors)}
    return {
        "limits": ranking.LIMITS,
        "expressions": vocabulary.PATTERNS,
        "symptoms": vocabulary.SYMPTOMS,
        "synonyms": vocabulary.SYNONYMS,
        "priors": list(index.priors.items()),
        "rarity": index.rarity,
        "terms": {
            term: " ".join(f"{numbers[key]}:{weight}" for key, weight in holders.items())
            for term, holders in index.terms.items()
        },
    }

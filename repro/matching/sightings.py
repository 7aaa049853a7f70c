"""Finds every place in a paste where a catalog message stands."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from repro.catalog.entry import Entry
from repro.matching import ending, evidence, titles
from repro.matching.alignment import Alignment, align
from repro.matching.clues import searchable
from repro.matching.paste import Paste
from repro.matching.patterns import compile_entries

LIMITS = {
    "context_before": 3000,  # letters: a long traceback
    "context_after": 1500,  # editors put the frames after the message
    "message": 1500,  # a tail this soon after a message is part of it
    "symptom": 300,  # a longer paste is a log, not a description
    "rivals": 2,  # words that more entries share are a stock phrase
    "title_rivals": 4,
}


class Sighting(NamedTuple):
    found: Alignment
    rivals: list[str]  # the entries that the same words fit equally well


class Finder:
    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self.entries = entries
        self.patterns = compile_entries(entries)
        self._seeds: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for number, pattern in enumerate(self.patterns):
            for seed, position in pattern.seeds():
                self._seeds[seed].append((number, position))
        self._sizes = sorted(set(map(len, self._seeds)))

    def find(self, paste: Paste) -> tuple[list[Sighting], list[str]]:
        """The sightings, and the entries whose text is there without its context."""
        symptoms: list[Alignment] = []
        messages: list[Alignment] = []
        for found in self._alignments(paste):
            is_silent = self.entries[found.pattern.entry].kind == "silent"
            (symptoms if is_silent else messages).append(found)
        openings, tails = _weigh(messages, paste)
        sightings, lacking = [], set()
        for group in _best_at_each_place(openings + tails):
            fitting = [found for found in group if self._has_context(found, paste)]
            lacking |= {found.pattern.entry for found in group if found not in fitting}
            if group[0] in openings or len(_ids(group)) <= LIMITS["rivals"]:
                sightings += _as_sightings(fitting)
        sightings = sightings or _described(symptoms, paste)
        if not (sightings or lacking or any(map(_is_look_alike, messages))):
            sightings = self._in_title(paste)
        return sightings, sorted(lacking - {one.found.pattern.entry for one in sightings})

    def _in_title(self, paste: Paste) -> list[Sighting]:
        if ending.framework(paste.text):
            return []
        wordings = [one for one in self.patterns if self.entries[one.entry].kind != "silent"]
        quoted = [one for one in titles.quoted_in(paste, wordings) if self._has_context(one, paste)]
        best = next(iter(_best_at_each_place(quoted)), [])
        return _as_sightings(best) if len(_ids(best)) <= LIMITS["title_rivals"] else []

    def _alignments(self, paste: Paste) -> Iterator[Alignment]:
        latest: dict[int, Alignment] = {}
        for size in self._sizes:
            for at in range(len(paste.letters) - size + 1):
                for number, position in self._seeds.get(paste.letters[at : at + size], ()):
                    known = latest.get(number)
                    if not (known and _passed_over(known, position, at)):
                        latest[number] = align(self.patterns[number], paste, position, at)
                        yield latest[number]

    def _has_context(self, found: Alignment, paste: Paste) -> bool:
        context = self.entries[found.pattern.entry].context
        if not context:
            return True
        near = paste.around(
            found.start, found.end, LIMITS["context_before"], LIMITS["context_after"]
        )
        return any(searchable(text) in searchable(near) for text in context)


def _weigh(alignments: list[Alignment], paste: Paste) -> tuple[list[Alignment], list[Alignment]]:
    """Those that give a message's opening, and those that give only its tail."""
    openings, tails, look_alikes = [], [], []
    for found in alignments:
        if evidence.has_opening(found, paste):
            openings.append(found)
        elif evidence.is_tail(found, paste):
            tails.append(found)
        elif _is_look_alike(found):
            look_alikes.append(found)

    def stands(found: Alignment) -> bool:
        # A paste that fits another message further, until it contradicts it, is a third message.
        beaten = any(one.score > found.score and _overlaps(found, one) for one in look_alikes)
        if (beaten and not evidence.is_whole(found)) or evidence.names_another(found, paste):
            return False
        return not (evidence.is_bystander(found, paste) or ending.raised_by(found, paste))

    openings = list(filter(stands, openings))
    alone = [tail for tail in tails if not any(_is_part_of(tail, one) for one in openings)]
    return openings, list(filter(stands, alone))


def _is_look_alike(found: Alignment) -> bool:
    return found.contradicted and found.score >= evidence.LIMITS["cut"]


def _described(symptoms: list[Alignment], paste: Paste) -> list[Sighting]:
    """The silent failures whose symptom the paste states."""
    if len(paste.letters) > LIMITS["symptom"] or evidence.has_error_line(paste):
        return []
    stated = [found for found in symptoms if evidence.is_whole(found) and found.edits <= 1]
    return [one for group in _best_at_each_place(stated) for one in _as_sightings(group)]


def _passed_over(found: Alignment, position: int, at: int) -> bool:
    """Whether a seed would only lead to this alignment again."""
    return found.start <= at < found.end and found.first <= position < found.last


def _best_at_each_place(candidates: list[Alignment]) -> list[list[Alignment]]:
    """Of those that overlap, the most specific; several where nothing tells them apart."""
    groups: list[list[Alignment]] = []
    for found in sorted(candidates, key=_merit, reverse=True):
        group = next((group for group in groups if _overlaps(found, group[0])), None)
        if group is None:
            groups.append([found])
        elif _merit(found) == _merit(group[0]):
            group.append(found)
    return groups


def _merit(found: Alignment) -> tuple[int, bool, bool]:
    return found.score, found.first == 0, evidence.is_whole(found)


def _overlaps(found: Alignment, better: Alignment) -> bool:
    shared = min(found.end, better.end) - max(found.start, better.start)
    return shared * 2 > min(found.end - found.start, better.end - better.start, 40)


def _is_part_of(tail: Alignment, opening: Alignment) -> bool:
    return opening.start < tail.start < opening.end + LIMITS["message"]


def _ids(group: list[Alignment]) -> list[str]:
    return sorted({found.pattern.entry for found in group})


def _as_sightings(group: list[Alignment]) -> list[Sighting]:
    ids = _ids(group)
    return [Sighting(found, [key for key in ids if key != found.pattern.entry]) for found in group]

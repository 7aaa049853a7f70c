"""Ranks an entry's causes by what a paste says."""

from __future__ import annotations

import re
from fnmatch import fnmatchcase

from repro.catalog import wording
from repro.catalog.entry import Clue, Entry
from repro.matching.alignment import Alignment
from repro.matching.paste import Paste
from repro.matching.patterns import Slot

_STRAY = "'\"`*.,"
_LEAD = re.compile(r"[A-Za-z]{2,} [A-Za-z]{2,}:? $")


def rank(
    entry: Entry, sightings: list[Alignment], paste: Paste, text: str
) -> tuple[list[str], dict[str, list[str]]]:
    """The causes' ids, likeliest first, and for each the clues that held, in words.

    `sightings` stand weakest first. `text` is the paste as `searchable` gives it.
    """
    values = {name: value for one in sightings for name, value in _values(one, paste).items()}
    words = phrases(entry)
    held = {
        cause.id: [said for clue in cause.clues if (said := _test(clue, values, text, words))]
        for cause in entry.causes
    }
    order = sorted(held, key=lambda cause_id: -len(held[cause_id]))
    return order, {cause_id: _unrepeated(said) for cause_id, said in held.items() if said}


def phrases(entry: Entry) -> dict[str, str]:
    """For each variable part, how to tell readers its value, which stands at `{}`.

    Our name for it means nothing to them, so the words before it are quoted where there are some.
    """
    found: dict[str, str] = {}
    for literals, names in map(wording.parse, entry.messages):
        for name, before in zip(names, literals, strict=False):
            lead = _LEAD.search(before)
            plain = (
                "gives the shape [{}]" if before.endswith("[") and "shape" in name else "names {}"
            )
            found.setdefault(name, f'says "{lead[0]}{{}}"' if lead else plain)
    return found


def searchable(text: str) -> str:
    """So that letter case, wraps and the slant of a path's slashes do not matter."""
    return _unspaced(text).lower().replace("\\", "/")


def _unrepeated(said: list[str]) -> list[str]:
    """Without the clues that a fuller one states too."""
    return [
        one
        for one in dict.fromkeys(said)
        if not any(one.removeprefix("the message ") in other and one != other for other in said)
    ]


def _test(clue: Clue, values: dict[str, str], text: str, words: dict[str, str]) -> str | None:
    if isinstance(clue, str):
        return f'"{clue}" is in the paste' if searchable(clue) in text else None
    for name, glob in clue.items():
        wanted = _unspaced(glob).lower().replace("[", "[[]")
        if name not in values or not fnmatchcase(values[name].lower(), wanted):
            return None
    return "the message " + " and ".join(words[name].replace("{}", values[name]) for name in clue)


def _values(found: Alignment, paste: Paste) -> dict[str, str]:
    values: dict[str, str] = {}
    for position, slot in found.pattern.slots.items():
        if position in found.values:
            text = paste.between(*found.values[position])
        elif position == found.last:
            text = paste.between(found.end, found.end + 200).lstrip().partition("\n")[0]
        elif position == found.first:
            text = paste.around(found.start, found.start, 200, 0).rpartition("\n")[2]
            text = text.rpartition("Error: ")[2].rpartition("Warning: ")[2]
        else:
            continue
        values.update(_split(slot, _unspaced(text)))
    return values


def _split(slot: Slot, text: str) -> dict[str, str]:
    text = text.removeprefix(slot.marks[0]).removesuffix(slot.marks[-1])
    values = {}
    for name, mark in zip(slot.names[:-1], slot.marks[1:], strict=False):
        values[name], _, text = text.partition(mark) if mark else (text, "", text)
    values[slot.names[-1]] = text
    return {name: value.strip(_STRAY) for name, value in values.items()}


def _unspaced(text: str) -> str:
    return "".join(text.split())

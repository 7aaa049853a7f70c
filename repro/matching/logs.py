"""Cuts a long log down to the places that matter, in one pass."""

from __future__ import annotations

import re
import string
from collections.abc import Iterator

from repro.matching.paste import Paste, clean, letters_of
from repro.matching.sightings import Finder

# In characters, but for the probes, which are letters.
LIMITS = {
    "short": 60_000,
    "block": 4000,
    "overlap": 100,  # so that none of a short message is lost at a block's border
    "margin": 1500,
    "frames": 8000,
    "probe": 14,
    "stride": 4,
    "errors": 100,  # different error lines that earn their block a second look
}
PATTERNS = {"raised": r"Error: ([^\n]{0,60})"}
TRACEBACK = "Traceback (most recent call last)"

_RAISED = re.compile(PATTERNS["raised"])
_MAX_REMEMBERED = 500_000
_LOWER = bytes.maketrans(string.ascii_uppercase.encode(), string.ascii_lowercase.encode())
_OTHERS = bytes(byte for byte in range(256) if chr(byte) not in string.ascii_letters + "\n")


def excerpt(log: str, finder: Finder) -> str:
    """The last sighting of each entry with its frames, the last traceback, and the log's end."""
    if len(log) <= LIMITS["short"]:
        return log
    margin, frames = LIMITS["margin"], LIMITS["frames"]
    spans = [(len(log) - frames, len(log))]
    if (last := log.rfind(TRACEBACK)) >= 0:
        spans.append((max(last - margin, 0), last + 2 * frames))
    found: set[str] = set()
    for start, end in _blocks_with_news(log, finder):
        sightings, lacking = finder.find(Paste(log[max(start - margin, 0) : end + margin]))
        here = {one.found.pattern.entry for one in sightings} | {f"{key}?" for key in lacking}
        if not here <= found:
            found |= here
            spans.append((max(start - frames, 0), end + frames // 2))
    return "\n\n".join(log[low:high] for low, high in _joined(spans))


def _blocks_with_news(log: str, finder: Finder) -> Iterator[tuple[int, int]]:
    """From the end on, those with a piece of a wording that no later block had.

    One message can be part of another, so an error line that is new counts as well.
    """
    size, stride = LIMITS["probe"], LIMITS["stride"]
    wordings = [pattern.letters.encode() for pattern in finder.patterns]
    probes = {letters[i : i + size] for letters in wordings for i in range(len(letters))}
    met: set[bytes] = set()
    errors: set[str] = set()
    lines: set[int] = set()
    for end in range(len(log), 0, -LIMITS["block"]):
        start = max(end - LIMITS["block"], 0)
        block = log[max(start - LIMITS["overlap"], 0) : end]
        news = _new_letters(block, lines)
        hits = probes.intersection([news[i : i + size] for i in range(0, len(news) - size, stride)])
        has_room = hits and len(errors) < LIMITS["errors"]
        raised = set(map(letters_of, _RAISED.findall(block))) if has_room else set()
        if not (hits <= met and raised <= errors):
            met |= hits
            errors |= raised
            yield start, end


def _new_letters(block: str, seen: set[int]) -> bytes:
    """The letters of the lines not met before. Numbers aside, most lines of a log repeat."""
    if len(seen) > _MAX_REMEMBERED:
        seen.clear()
    if "&" in block or "\\u" in block:
        block = clean(block)
    lines = block.encode("ascii", "ignore").translate(_LOWER, _OTHERS).split(b"\n")
    fresh = [line for line in dict.fromkeys(lines) if hash(line) not in seen]
    seen.update(map(hash, fresh))
    return b"".join(fresh)


def _joined(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for low, high in sorted(spans):
        if joined and low <= joined[-1][1]:
            low, high = joined[-1][0], max(high, joined.pop()[1])
        joined.append((low, high))
    return joined

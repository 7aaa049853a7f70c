"""Follows a pattern through a paste, outwards from a place where they agree.

Dropped, added and misspelt words are stepped over at a cost. A word that is *replaced* ends the
walk, since that is what tells two messages apart. Every step looks a bounded way ahead.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

from repro.matching.paste import Paste
from repro.matching.patterns import Pattern

LIMITS = {
    "resume": 5,  # letters that must agree for the walk to go on after a difference
    "after_variable": 12,  # letters looked for first, since a few may occur in the variable itself
    "dropped": 12,
    "added": 40,
    "variable": 200,
    "replaced": 3,  # this many letters changed into others make another word
    "give_up": 20,  # how far the score may fall below its best
}


class Walk(NamedTuple):
    """How far a walk came, in the pattern and in the text, and the variables that it passed."""

    in_pattern: int
    in_text: int
    score: int
    edits: int
    values: dict[int, tuple[int, int]]
    contradicted: bool = False


class Step(NamedTuple):
    replaces: bool
    cost: int
    in_pattern: int
    in_text: int


class Alignment(NamedTuple):
    """The pattern's letters `first:last` lie on the paste's `start:end`.

    `contradicted`: at one end the paste has another word, and then goes on as the pattern does.
    """

    pattern: Pattern
    first: int
    last: int
    start: int
    end: int
    score: int
    edits: int
    values: dict[int, tuple[int, int]]
    contradicted: bool


def align(pattern: Pattern, paste: Paste, position: int, at: int) -> Alignment:
    size, length = len(pattern.letters), len(paste.letters)
    ahead = _walk(
        pattern.letters,
        sorted(s for s in pattern.slots if s > position),
        paste.letters,
        position,
        at,
    )
    mirrored = sorted(size - slot for slot in pattern.slots if slot <= position)
    back = _walk(pattern.letters[::-1], mirrored, paste.backwards, size - position, length - at)
    values = {size - slot: (length - b, length - a) for slot, (a, b) in back.values.items()}
    return Alignment(
        pattern,
        first=size - back.in_pattern,
        last=ahead.in_pattern,
        start=length - back.in_text,
        end=ahead.in_text,
        score=back.score + ahead.score,
        edits=back.edits + ahead.edits,
        values={**values, **ahead.values},
        contradicted=back.contradicted or ahead.contradicted,
    )


def _walk(pattern: str, slots: list[int], text: str, i: int, j: int) -> Walk:
    """The best-scoring stretch from `pattern[i]` and `text[j]` on."""
    best = Walk(i, j, 0, 0, {})
    score = edits = 0
    values: dict[int, tuple[int, int]] = {}
    while True:
        stop, began = slots[0] if slots else len(pattern), i
        while i < stop and j < len(text) and pattern[i] == text[j]:
            i, j = i + 1, j + 1
        score += i - began
        if score > best.score:
            best = Walk(i, j, score, edits, dict(values))
        if i == len(pattern) or score < best.score - LIMITS["give_up"]:
            return best
        step = _resume(pattern, slots, text, i, j)
        if step is None or step.replaces:
            return best._replace(contradicted=step is not None and i == best.in_pattern)
        if slots and slots[0] <= step.in_pattern:
            values[slots[0]] = (j, step.in_text)
        _, cost, i, j = step
        slots = [slot for slot in slots if slot > i]
        score, edits = score - cost, edits + (cost > 0)


def _resume(pattern: str, slots: list[int], text: str, i: int, j: int) -> Step | None:
    """The cheapest place where pattern and text agree again."""
    if slots and slots[0] == i:
        piece = _piece(pattern, slots, i, LIMITS["after_variable"])
        if (found := text.find(piece, j, j + LIMITS["variable"] + len(piece))) >= 0:
            return Step(False, 0, i, found)
    steps = []
    for next_i in range(i, i + LIMITS["dropped"] + 1):
        piece = _piece(pattern, slots, next_i, LIMITS["resume"])
        slot = slots[0] if slots and slots[0] <= next_i else None
        found = text.find(
            piece, j, j + LIMITS["added" if slot is None else "variable"] + len(piece)
        )
        if found < 0 or len(piece) < LIMITS["resume"]:
            continue
        if slot is None:
            given, cost = text[j:found], 1 + (next_i - i + found - j) // 3
        else:  # the letters skipped on each side of the variable must be there, if misspelt
            given = text[j : j + slot - i] + text[max(found - next_i + slot, j) : found]
            cost = (next_i - i + 2) // 3
        steps.append(Step(_is_replaced(pattern[i:next_i], given), cost, next_i, found))
    return min(steps, default=None)


def _piece(pattern: str, slots: list[int], i: int, size: int) -> str:
    return pattern[i : min([i + size, *(slot for slot in slots if slot > i)])]


@functools.lru_cache(maxsize=4096)  # a log repeats its lines
def _is_replaced(wanted: str, given: str) -> bool:
    # Old releases say Variable wherever new ones say Tensor.
    wanted, given = wanted.replace("variable", "tensor"), given.replace("variable", "tensor")
    shorter = min(len(wanted), len(given))
    return (
        shorter >= LIMITS["replaced"] and shorter - _in_common(wanted, given) >= LIMITS["replaced"]
    )


def _in_common(first: str, second: str) -> int:
    """The length of their longest common subsequence."""
    row = [0] * (len(second) + 1)
    for letter in first:
        above = row[:]
        for index, other in enumerate(second):
            row[index + 1] = (
                above[index] + 1 if letter == other else max(above[index + 1], row[index])
            )
    return row[-1]

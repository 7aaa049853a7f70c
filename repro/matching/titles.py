"""Finds a few words of a message inside a sentence of someone's own, such as a report's title."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from repro.catalog import wording
from repro.matching import evidence
from repro.matching.alignment import Alignment
from repro.matching.paste import Paste, letters_of
from repro.matching.patterns import Pattern

LIMITS = {
    "title": 200,  # letters: a longer paste is no title
    "title_words": 4,
    "title_letters": 21,
    "title_letters_on_topic": 16,  # enough where the title's own words are about training too
    "title_words_with_name": 3,  # one of them such as `grad_fn`, `FP16` or `MulBackward0`
}
PATTERNS = {
    "word": r"[A-Za-z0-9_]+(?:::[A-Za-z0-9_]+)*",
    "ending": r"(?:ing|ed|es|s|e)$",
    "article": r"^(?:a|an|the)$",
    "name": r"[a-z]_[a-z]|[a-z][0-9]",
    "node": r"[a-z0-9_]backward",
    "topic": r"grad|backward|inplace|leaf|derivative|differentia|checkpoint|recomput|scale|hook"
    r"|graph|loss|ready|reduction|nan|optimiz|shard|partition|dtensor|inference|train|tuning"
    r"|lora|peft|ddp|fsdp|deepspeed|inf check",
}
_RE = {name: re.compile(pattern) for name, pattern in PATTERNS.items()}
VARIABLE = ""


def stems(pattern: Pattern) -> list[str]:
    """The wording's words without their endings, and `VARIABLE` for each variable part."""
    literals = wording.parse(pattern.source).literals
    parts = ([VARIABLE, *(_stem(word[0]) for word in _words(text))] for text in literals)
    return [stem for part in parts for stem in part][1:]


def quoted_in(paste: Paste, patterns: Sequence[Pattern]) -> Iterator[Alignment]:
    if len(paste.letters) > LIMITS["title"] or evidence.has_frames(paste):
        return
    words = _words(paste.text)
    given = [_stem(word[0]) for word in words]
    for pattern in patterns:
        for first, last, letters in _shared_runs(given, stems(pattern)):
            left, right = words[first].start(), words[last - 1].end()
            start, end = (len(letters_of(paste.text[:place])) for place in (left, right))
            found = Alignment(pattern, -1, -1, start, end, letters, 1, {}, False)
            telling = _is_telling(paste.text.lower(), left, right, last - first, end - start)
            in_other = evidence.follows_other_message, evidence.is_bystander
            if telling and not any(test(found, paste) for test in in_other):
                yield found


def _words(text: str) -> list[re.Match[str]]:
    return [
        word for word in _RE["word"].finditer(text) if not _RE["article"].search(word[0].lower())
    ]


def _stem(word: str) -> str:
    return _RE["ending"].sub("", word.lower()) or word


def _shared_runs(given: list[str], known: list[str]) -> Iterator[tuple[int, int, int]]:
    """The longest runs of words that agree, and their letters. A node stands for a variable."""

    def agree(i: int, j: int) -> bool:
        if not (0 <= i < len(given) and 0 <= j < len(known)):
            return False
        return given[i] == known[j] or (known[j] == VARIABLE and bool(_RE["node"].search(given[i])))

    for i in range(len(given)):
        for j in (j for j, stem in enumerate(known) if stem in (given[i], VARIABLE)):
            size = 0
            while not agree(i - 1, j - 1) and agree(i + size, j + size):
                size += 1
            if size >= LIMITS["title_words_with_name"]:
                yield i, i + size, len("".join(known[j : j + size]))


def _is_telling(title: str, left: int, right: int, words: int, letters: int) -> bool:
    quoted, own = title[left:right], f"{title[:left]} {title[right:]}"
    if not _RE["topic"].search(quoted):
        return False
    least = LIMITS["title_letters_on_topic" if _RE["topic"].search(own) else "title_letters"]
    if _RE["name"].search(quoted):
        return letters >= LIMITS["title_letters_on_topic"]
    return words >= LIMITS["title_words"] and letters >= least

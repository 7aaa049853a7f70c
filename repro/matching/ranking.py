"""Ranks entries by the words of a query, for when no message matches and for the site's lists.

docs/assets/ranking.js is its twin.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from repro.catalog import common, wording
from repro.catalog.entry import Entry
from repro.matching import vocabulary

LIMITS = {
    "query": 300,  # characters
    "covered": 0.5,  # the share of a query that an entry must hold, rare words counting more
    "covered_of_error": 0.8,  # an error's text is exact, so a part of it means less
    "of_best": 0.25,  # of the best entry's score
    "pair": 0.3,  # what two words in the same order count, beside each word alone
    "symptom": 400,  # so that it outweighs the words that it is put in
    "prefix": 3,  # letters from which a word that is being typed stands for those it begins
}
_NAMING, _SAID, _CAUSE = 10, 9, 5


class Index:
    """`terms` gives for each term the entries that hold it, and how prominently."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self.priors = {entry_id: _prior(entry_id) for entry_id in entries}
        self.terms: dict[str, dict[str, int]] = {}
        for entry_id, entry in entries.items():
            for term, weight in _terms_of(entry_id, entry):
                holders = self.terms.setdefault(term, {})
                holders[entry_id] = max(weight, holders.get(entry_id, 0))
        # By the number of entries that hold a term. Whole numbers, which both twins add alike.
        total = len(entries) + 1
        self.rarity = [round(10 * math.log(1 + total / max(n, 4))) for n in range(total)]

    def rank(self, query: str, enough: float = LIMITS["covered"]) -> list[str]:
        query = query.strip()[: int(LIMITS["query"])]
        wanted = list(self._wanted(query))
        total = sum(worth for worth, _ in wanted)
        scores = {}
        for entry_id, prior in self.priors.items():
            held = [(worth, holders[entry_id]) for worth, holders in wanted if entry_id in holders]
            covered = sum(worth for worth, _ in held) / (total or 1)
            if covered >= enough:
                prominence = sum(worth * weight for worth, weight in held) / total
                scores[entry_id] = covered * covered * prominence * prior
        least = LIMITS["of_best"] * max(scores.values(), default=0)
        ranked = sorted((key for key in scores if scores[key] >= least), key=lambda k: -scores[k])
        named = [query.lower()] if query.lower() in self.priors else []
        return list(dict.fromkeys([*named, *ranked]))

    def _wanted(self, query: str) -> Iterator[tuple[int, dict[str, int]]]:
        """What each term of the query is worth, and who holds it."""
        words = vocabulary.words(query)
        for word in dict.fromkeys(words):
            holders = self.terms.get(word) or self._completions(word)
            yield self.rarity[len(holders)], holders
        for pair in dict.fromkeys(vocabulary.pairs(words)):
            if holders := self.terms.get(pair, {}):
                yield int(LIMITS["pair"] * self.rarity[len(holders)]), holders
        for symptom in vocabulary.symptoms(query):
            yield int(LIMITS["symptom"]), self.terms.get(symptom, {})

    def _completions(self, word: str) -> dict[str, int]:
        holders: dict[str, int] = {}
        for term in self.terms if len(word) >= LIMITS["prefix"] else ():
            if term.startswith(word) and " " not in term:
                holders |= {key: max(w, holders.get(key, 0)) for key, w in self.terms[term].items()}
        return holders


def _terms_of(entry_id: str, entry: Entry) -> Iterator[tuple[str, int]]:
    messages = [" ".join(wording.parse(message).literals) for message in entry.messages]
    fields = {
        _NAMING: [entry_id, entry.title],
        _SAID: [*entry.symptoms, *messages],
        _CAUSE: [cause.title for cause in entry.causes],
    }
    for weight, texts in fields.items():
        for text in texts:
            words = vocabulary.words(text)
            pairs = [] if weight == _CAUSE else vocabulary.pairs(words)
            yield from ((term, weight) for term in (*words, *pairs, *vocabulary.compounds(text)))
    for symptom in vocabulary.symptoms(entry.title):
        yield symptom, _SAID if entry.symptoms else _CAUSE + 2
    # An entry lists its main symptom first.
    for place, text in enumerate(entry.symptoms):
        yield from ((symptom, max(_NAMING - place, 8)) for symptom in vocabulary.symptoms(text))


def _prior(entry_id: str) -> int:
    share = common.share(entry_id)
    return 130 + round(50 * share) if share else 100

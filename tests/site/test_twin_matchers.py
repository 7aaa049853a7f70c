"""The browser's matcher gives the whole of the answer that `explain` gives.

MORE_PASTES may name a JSON Lines file of further cases, each with a `text`.
"""

import json
import os
import random
from pathlib import Path

import msgspec
import pastes
from catalogs import ROOT

from repro.catalog import history, loading
from repro.matching.answer import Matcher
from repro.matching.export import as_data, words_as_data


def cases(catalog):
    yield from (form(m) for form in pastes.FORMS.values() for m in pastes.MESSAGES.values())
    yield pastes.SHARED_START
    yield from (*pastes.UNKNOWN, *(text for text, _ in [*pastes.SPECIAL, *pastes.ENDINGS]))
    yield pastes.UNDER_TRAINER + pastes.STEPS
    yield from (pastes.UNDER_TRAINER, pastes.OVERWRITTEN, pastes.STEPPED, "😀 " + pastes.NUMPY)
    yield from pastes.QUERIES
    chance = random.Random(0)
    for entry_id, entry in catalog.entries.items():
        yield from entry.symptoms
        recorded = history.current(catalog.root / entry_id, entry)
        for message in sorted({row.message for row in recorded if row.message}):
            start, end = sorted(chance.randrange(len(message)) for _ in range(2))
            yield pastes.traceback(message)
            yield f"help with training: {' '.join(message.split()[2:7])} again"
            yield chance.choice(
                [message[start:], message[:end], message[:start] + message[start + 4 :]]
            )
    if more := os.environ.get("MORE_PASTES"):
        yield from (json.loads(line)["text"] for line in Path(more).read_text().splitlines())


def test_both_give_the_same_answers(browser):
    catalog = loading.load()
    texts, matcher = list(cases(catalog)), Matcher(catalog.entries)
    page = browser.new_page()
    for name in ("ranking", "matcher"):
        page.add_script_tag(path=ROOT / f"docs/assets/{name}.js")
    answers = page.evaluate(
        """(given) => {
          const [data, words, texts] = JSON.parse(given);
          return JSON.stringify(texts.map((text) => AutogradMatcher.explain(data, text, words)));
        }""",
        json.dumps([as_data(catalog.entries), words_as_data(catalog.entries), texts]),
    )
    page.close()
    for text, answer in zip(texts, json.loads(answers), strict=True):
        assert answer == msgspec.to_builtins(matcher.answer(text)), text

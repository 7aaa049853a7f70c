"""Finds dead links to entries. MkDocs checks neither generated HTML nor notebooks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from repro.catalog.entry import Entry, offer
from repro.catalog.loading import ENTRY_FILE, Catalog
from repro.pages import prose

_TO_ENTRY = re.compile(r"(?:\.\./(?P<entry>[^/#]+)/?)?(?:#(?P<cause>.+))?")


def dead_in_prose(catalog: Catalog) -> Iterator[str]:
    for entry_id, entry in catalog.entries.items():
        for link in (link for text in _prose_of(entry) for link in prose.links(text)):
            if fault := _fault(link, entry_id, catalog.entries):
                yield f"{catalog.root / entry_id / ENTRY_FILE}: the link `{link}` {fault}"


def missing(entries: Mapping[str, Entry], entry_id: str, cause_id: str | None) -> str | None:
    if entry_id not in entries:
        return "names no entry"
    if cause_id and all(cause.id != cause_id for cause in entries[entry_id].causes):
        return f"names no cause of `{entry_id}`"
    return None


def _fault(link: str, here: str, entries: Mapping[str, Entry]) -> str | None:
    if link.lower().startswith(("http://", "https://")):
        return None
    found = _TO_ENTRY.fullmatch(link)
    if found is None:
        return "is none of `../entry-id/`, `../entry-id/#cause-id`, `#cause-id` and a web address"
    return missing(entries, found["entry"] or here, found["cause"])


def _prose_of(entry: Entry) -> Iterator[str]:
    yield entry.summary
    for cause in entry.causes:
        yield from (cause.sign or "", cause.remedy, cause.explanation)
        yield from (*map(offer, cause.alternatives), *(trap.harm for trap in cause.traps))

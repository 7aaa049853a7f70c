"""The rules for an entry that its types cannot express. Each yields what is wrong."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from repro.catalog import versions, wording
from repro.catalog.entry import COMMANDS, ID_PATTERN, ID_RULE, Cause, Entry, Needs, Trap, parts


def id_fault(entry_id: str) -> str | None:
    if entry_id in COMMANDS:
        return f"`{entry_id}` is the name of a command, so it cannot be an id"
    if not re.fullmatch(ID_PATTERN, entry_id) or len(entry_id) > 64:
        return f"`{entry_id}` cannot be an id: {ID_RULE}"
    return None


def entry_faults(entry: Entry) -> Iterator[str]:
    silent = entry.kind == "silent"
    wanted, unwanted = ("symptoms", "messages") if silent else ("messages", "symptoms")
    if not getattr(entry, wanted):
        yield f"an entry of kind `{entry.kind}` needs `{wanted}`"
    if getattr(entry, unwanted):
        yield f"an entry of kind `{entry.kind}` has no `{unwanted}`"
    yield from _pattern_faults(entry.messages)
    for cause_id in _repeated(cause.id for cause in entry.causes):
        yield f"the cause id `{cause_id}` is repeated"
    for cause in entry.causes:
        yield from (f"cause `{cause.id}`: {fault}" for fault in _cause_faults(cause, entry))


def link_faults(entry: Entry, ids: Iterable[str]) -> Iterator[str]:
    for other in entry.see_also:
        if other not in ids:
            yield f"`see_also` names `{other}`, which is not an entry"


def script_faults(entry: Entry, folder: Path) -> Iterator[str]:
    root = os.path.realpath(folder.parent)
    for cause in entry.causes:
        for script in (cause.check, *(part.script for part in parts(cause))):
            path = None if "\0" in script else os.path.realpath(folder / script)
            if path is None or os.path.isabs(script) or not path.startswith(root + os.sep):
                yield f"the path `{script}` leaves the catalog"
            elif not os.path.isfile(path):
                yield f"the script `{script}` is missing"
            elif os.path.basename(script) == "repro.py":
                yield f"`{script}` would take over `python -m repro` in its folder; rename it"


def shared_wordings(entries: Mapping[str, Entry]) -> Iterator[tuple[str, str, str]]:
    """Each wording that two entries claim, after the ids of both, unless context can decide."""
    owners: dict[str, str] = {}
    for entry_id, entry in entries.items():
        for message in entry.messages:
            owner = owners.setdefault(wording.parse(message).fixed_text(), entry_id)
            if owner != entry_id and not _told_apart(entries[owner], entry):
                yield owner, entry_id, message


def _told_apart(first: Entry, second: Entry) -> bool:
    return bool(first.context and second.context) and set(first.context).isdisjoint(second.context)


def _cause_faults(cause: Cause, entry: Entry) -> Iterator[str]:
    ranged: list[Cause | Needs | Trap] = [cause, cause.needs, *cause.traps]
    ranged += (other.needs for other in cause.alternatives)
    for bounds in filter(None, (owner.torch for owner in ranged)):
        try:
            versions.parse_range(bounds)
        except ValueError as error:
            yield str(error)
    for name in (name for clue in cause.clues if isinstance(clue, dict) for name in clue):
        if not any(f"{{{name}}}" in message for message in entry.messages):
            yield f"a clue names {{{name}}}, which is in none of the messages"
    for script in _repeated(trap.script for trap in cause.traps):
        yield f"the trap `{script}` is repeated"
    for script in _repeated([cause.fix, *(other.script for other in cause.alternatives)]):
        yield f"the fix `{script}` is repeated"
    for trap in cause.traps:
        if trap.fails == "other-error" and trap.message is None:
            yield f"`{trap.script}` fails with `other-error`, so it needs a `message`"
        if trap.fails == "same-error" and entry.kind == "silent":
            yield f"`{trap.script}` cannot fail with `same-error`: a silent entry has no error"
        yield from _pattern_faults([trap.message] if trap.message else [])


def _pattern_faults(patterns: Iterable[str]) -> Iterator[str]:
    for pattern in patterns:
        try:
            wording.parse(pattern)
        except ValueError as error:
            yield f"the message {pattern!r}: {error}"


def _repeated(items: Iterable[str]) -> list[str]:
    return [item for item, count in Counter(items).items() if count > 1]

"""Loads a catalog's folder."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from repro.catalog import files, plain_yaml, validation
from repro.catalog.entry import Entry
from repro.catalog.errors import InputError

ENTRY_FILE = "entry.yaml"


class Catalog(NamedTuple):
    root: Path
    entries: dict[str, Entry]


def built_in() -> Path:
    """The catalog inside an installed wheel, or else the checkout's."""
    package = Path(__file__).resolve().parent.parent
    return package / "_catalog" if (package / "_catalog").is_dir() else package.parent / "catalog"


def load(
    root: Path | None = None, only: Collection[str] = (), *, with_scripts: bool = True
) -> Catalog:
    """Every entry, or those in `only`: then a fault in another entry does not get in the way.

    Without `with_scripts` the scripts are not looked for, which matching a paste does not need.
    """
    root = root or built_in()
    ids = entry_ids(root)
    for entry_id in only:
        if entry_id not in ids:
            raise InputError(unknown("entry", entry_id, ids))
    entries: dict[str, Entry] = {}
    faults: list[tuple[str, str]] = []
    for entry_id in ids:
        try:
            entries[entry_id] = _read(root / entry_id)
        except InputError as error:
            faults.append((entry_id, str(error)))
    wanted = {key: entry for key, entry in entries.items() if not only or key in only}
    for entry_id, fault in _shared_faults(root, entries, wanted, set(ids), with_scripts):
        faults.append((entry_id, f"{root / entry_id / ENTRY_FILE}: {fault}"))
    if relevant := [fault for entry_id, fault in faults if not only or entry_id in only]:
        raise InputError("\n".join(relevant))
    return Catalog(root, wanted)


def entry_ids(root: Path) -> list[str]:
    try:
        with os.scandir(root) as items:
            return sorted(item.name for item in items if item.is_dir() and item.name[0] not in "._")
    except OSError as error:
        raise InputError(f"{root}: not a catalog folder ({error.strerror})") from None


def unknown(what: str, name: str, known: Collection[str]) -> str:
    """Says that there is no such name, and suggests the nearest."""
    import difflib  # only a mistake pays for the import

    near = difflib.get_close_matches(name.lower(), known, n=3)
    near += [other for other in known if name.lower() in other and other not in near][:3]
    hint = f"Did you mean: {', '.join(near)}?" if near else "`list` and `show` name them all."
    return f"no {what} is called `{name}`. {hint}"


def _read(folder: Path) -> Entry:
    path = folder / ENTRY_FILE
    try:
        document = plain_yaml.load(files.read_bytes(path))
        entry = msgspec.convert(document, Entry, strict=False)
    except msgspec.ValidationError as error:
        from repro.catalog import slips  # only a mistake pays for the import

        raise InputError(f"{path}: {slips.in_types(error, document)}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    faults = filter(None, [validation.id_fault(folder.name), *validation.entry_faults(entry)])
    if said := "\n".join(f"{path}: {fault}" for fault in faults):
        raise InputError(said)
    return entry


def _shared_faults(
    root: Path,
    entries: dict[str, Entry],
    wanted: dict[str, Entry],
    ids: set[str],
    with_scripts: bool,
) -> Iterator[tuple[str, str]]:
    """What is wrong between an entry and the files and entries around it."""
    for entry_id, entry in wanted.items():
        yield from ((entry_id, fault) for fault in validation.link_faults(entry, ids))
        if with_scripts:
            yield from ((entry_id, f) for f in validation.script_faults(entry, root / entry_id))
    for first, second, message in validation.shared_wordings(entries):
        here, there = (second, first) if second in wanted else (first, second)
        yield here, f"the wording {message!r} is claimed by {root / there / ENTRY_FILE} too"

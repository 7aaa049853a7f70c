"""The file that `--report` names."""

from __future__ import annotations

import json
import os
from dataclasses import asdict
from pathlib import Path

import msgspec

from repro.catalog.errors import InputError
from repro.tracing.finding import Finding, Location, Place
from repro.tracing.output import messages

_LARGEST = 50_000_000  # bytes; a checkpoint is not read to learn that it is no report


class _Row(msgspec.Struct):
    id: str | None
    file: str | None
    line: int | None
    cause: str | None


class _Report(msgspec.Struct, forbid_unknown_fields=True):
    findings: list[_Row]
    verdict: str = ""  # this and the next are from `fix`
    fix: dict[str, object] = {}


def reserve(path: Path, program: str) -> Path:
    """This process's report, with no old one left. A bad path is refused before the training."""
    path = path.absolute()
    if path.is_dir():
        raise InputError(f"{path}: the report must be a file, not a folder")
    if path.exists() and os.path.exists(program) and path.samefile(program):
        raise InputError(f"{path}: the report would overwrite the program")
    if (rank := messages.rank()) is not None:
        path = of_rank(path, rank)
    try:
        if _would_be_lost(path):
            raise InputError(
                f"{path}: this file is not a report, so it is not replaced. "
                "The report's name comes first: --report FILE PROGRAM"
            )
        if not path.exists() or path.is_file():
            path.write_bytes(b"")
            if not path.is_symlink():
                path.unlink()
    except OSError as error:
        raise InputError(f"{path}: cannot write the report ({error.strerror})") from None
    return path


def of_rank(path: Path, rank: int) -> Path:
    return path.with_name(f"{path.stem}.rank{rank}{path.suffix}")


def write(path: Path, findings: list[Finding], more: dict[str, object] | None = None) -> None:
    rows = [as_row(finding) for finding in findings]
    try:
        if _would_be_lost(path):
            messages.say(f"{path}: the program has written this file, so no report replaces it")
        else:
            path.write_text(json.dumps({"findings": rows, **(more or {})}, indent=2) + "\n")
    except OSError as error:
        messages.say(f"{path}: cannot write the report ({error.strerror})")


def as_row(finding: Finding) -> dict[str, object]:
    return {
        "id": finding.id,
        "file": finding.file,
        "line": finding.line,
        "cause": finding.cause,
        "kind": "note" if finding.is_note else "error",
        "title": finding.title,
        "step": finding.step,
        "count": finding.count,
        "caught": finding.caught,
        "places": [_place(place, place == finding.at_fault) for place in finding.places],
        "seen": finding.seen,
        "inferred": finding.inferred,
        "not_seen": finding.unseen,
        "parameters": finding.parameters,
        "advice": str(finding.advice),
        "choices": [asdict(choice) for choice in finding.advice.choices],
        "more": finding.id and messages.show_command(finding.id),
    }


def _place(place: Place, at_fault: bool) -> dict[str, object]:
    return {
        "role": place.role.value,
        "label": place.label,
        **_location(place.location),
        "module": place.module,
        "at_fault": at_fault,
        "inside": place.inside and _location(place.inside),
        "called_from": place.called_from and _location(place.called_from),
    }


def _location(location: Location) -> dict[str, object]:
    return {name: getattr(location, name) for name in ("file", "line", "function", "source")}


def _would_be_lost(path: Path) -> bool:
    """Whether the file holds anything but a report. An empty one is what `mktemp` leaves."""
    if not path.is_file() or not (size := path.stat().st_size):
        return False
    try:
        return size > _LARGEST or not msgspec.json.decode(path.read_bytes(), type=_Report)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return True

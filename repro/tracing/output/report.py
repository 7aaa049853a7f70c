"""The file that `--report` names."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from repro.catalog.errors import InputError
from repro.tracing.output import messages

if TYPE_CHECKING:
    from repro.tracing.finding import Finding

_LARGEST = 50_000_000  # bytes; a checkpoint is not read to learn that it is no report


class _Row(msgspec.Struct):
    id: str | None
    file: str | None
    line: int | None
    cause: str | None


class _Report(msgspec.Struct, forbid_unknown_fields=True):
    findings: list[_Row]


def reserve(path: Path, program: str) -> Path:
    """This process's report, with no old one left. A bad path is refused before the training."""
    path = path.absolute()
    if path.is_dir():
        raise InputError(f"{path}: the report must be a file, not a folder")
    if path.exists() and os.path.exists(program) and path.samefile(program):
        raise InputError(f"{path}: the report would overwrite the program")
    if messages.rank() is not None:
        path = path.with_name(f"{path.stem}.rank{messages.rank()}{path.suffix}")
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


def write(path: Path, findings: list[Finding]) -> None:
    import json

    rows = [
        {"id": found.id, "file": found.file, "line": found.line, "cause": found.cause}
        for found in findings
    ]
    try:
        if _would_be_lost(path):
            messages.say(f"{path}: the program has written this file, so no report replaces it")
        else:
            path.write_text(json.dumps({"findings": rows}, indent=2) + "\n")
    except OSError as error:
        messages.say(f"{path}: cannot write the report ({error.strerror})")


def _would_be_lost(path: Path) -> bool:
    """Whether the file holds anything but a report. An empty one is what `mktemp` leaves."""
    if not path.is_file() or not (size := path.stat().st_size):
        return False
    try:
        return size > _LARGEST or not msgspec.json.decode(path.read_bytes(), type=_Report)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return True

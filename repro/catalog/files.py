"""Reads and writes files, and names the file when that fails."""

from __future__ import annotations

import contextlib
import importlib.util
import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from repro.catalog.errors import InputError

_MAX_BYTES = 1_000_000


def read_bytes(path: Path, limit: int = _MAX_BYTES) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit:,} bytes")
    return data


def read_python(path: Path) -> str:
    """The source as Python reads it, so that no script passes here that Python would refuse."""
    try:
        return importlib.util.decode_source(read_bytes(path))
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise InputError(f"{path}: Python cannot read it ({error}); save it as UTF-8") from None


def read_json(path: Path, limit: int = _MAX_BYTES) -> str:
    """The text in any encoding that JSON allows. PowerShell's `>` writes UTF-16."""
    data = read_bytes(path, limit)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError as error:
        raise InputError(f"{path}: not UTF-8 text ({error})") from None


def write_text(path: Path, text: str) -> None:
    write_all({path: text})


def write_all(texts: Mapping[Path, str]) -> None:
    """Replaces all the files or none: a full disk shows before the first is touched."""
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}") for path in texts}
    try:
        for path, draft in drafts.items():
            with _naming(path):
                draft.write_text(texts[path], encoding="utf-8", newline="\n")
        _move_in(drafts)
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()


def _move_in(drafts: Mapping[Path, Path]) -> None:
    before = {path: path.read_bytes() for path in drafts if path.is_file()}
    with contextlib.ExitStack() as undo:
        for path, draft in drafts.items():
            undo.callback(_put_back, path, draft, before.get(path))
            with _naming(path):
                draft.replace(path)
        undo.pop_all()


def _put_back(path: Path, draft: Path, data: bytes | None) -> None:
    if draft.exists():  # it never moved
        return
    if data is None:
        path.unlink()
    else:
        draft.write_bytes(data)
        draft.replace(path)


@contextlib.contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror})") from None

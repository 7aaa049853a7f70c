"""Tells the user's own files from those of an installed library, which are never edited."""

from __future__ import annotations

import os
from pathlib import Path

_OTHERS = (Path(os.__file__).resolve().parent, Path(__file__).resolve().parents[1])


def is_installed(file: str) -> bool:
    path = Path(file).resolve()
    if {"site-packages", "dist-packages"}.intersection((*path.parts, *Path(file).parts)):
        return True
    return any(folder in _OTHERS or _is_recorded(path, folder) for folder in path.parents)


def _is_recorded(path: Path, folder: Path) -> bool:
    """As after `pip install --target`."""
    row = f"\n{path.relative_to(folder).as_posix()},"
    try:
        records = folder.glob("*.dist-info/RECORD")
        return any(row in "\n" + record.read_text(errors="replace") for record in records)
    except OSError:
        return False

"""People who report PyTorch bugs call their script `repro.py`. Their `import repro` must get it."""

from __future__ import annotations

import importlib
import sys
from importlib.machinery import PathFinder
from pathlib import Path

_OURS = Path(__file__).resolve().parents[2] / "__init__.py"
# Python finds a submodule through its parent, so with these loaded it never asks for `repro`.
_IMPORTED_LATE = ("repro.catalog", "repro.matching", "repro.terminal")
_kept: list[object] = []


def give_up_name(folders: list[str] | None = None) -> bool:
    """If another `repro` comes first on the import path, frees the name for it."""
    spec = PathFinder.find_spec("repro", sys.path if folders is None else folders)
    if spec is None or spec.origin is None or Path(spec.origin).resolve() == _OURS:
        return False
    if not _kept:
        for name in _IMPORTED_LATE:
            importlib.import_module(name)
        _kept.append(sys.modules.pop("repro"))
    return True

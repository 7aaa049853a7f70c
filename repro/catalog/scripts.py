"""A script's text, its hash, and the lines that it marks as at fault."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

from repro.catalog import files
from repro.catalog.entry import Cause

FAULT_MARK = "# <- at fault"

# Not `tokenize` or `ast`: what they return differs between Python versions, and a hash must not.
_STRING_OR_COMMENT = re.compile(
    r'''("""(?:\\.|[^\\])*?"""|\'\'\'(?:\\.|[^\\])*?\'\'\''''
    r"""|"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*')|#[^\n]*""",
    re.DOTALL,
)


def read(folder: Path, script: str) -> str:
    return files.read_python(folder / script)


def code_of(source: str) -> str:
    """The source without comments, blank lines and trailing space."""
    bare = _STRING_OR_COMMENT.sub(lambda found: found[1] or "", source)
    return "\n".join(line.rstrip() for line in bare.split("\n") if line.strip())


def digest(source: str, check: str) -> str:
    return hashlib.sha256(f"{code_of(source)}\0{code_of(check)}".encode()).hexdigest()[:16]


def current_hash(folder: Path, cause: Cause, script: str) -> str:
    return digest(read(folder, script), read(folder, cause.check))


def fault_lines(source: str) -> list[int]:
    return [number for number, line in enumerate(source.split("\n"), 1) if FAULT_MARK in line]


def changes(before: str, after: str, context: int = 2) -> list[str]:
    """The lines of a unified diff, without its header and without the marks of fault."""
    import difflib

    old, new = (
        [line.partition(FAULT_MARK)[0].rstrip() for line in source.rstrip().split("\n")]
        for source in (before, after)
    )
    return list(difflib.unified_diff(old, new, n=context, lineterm=""))[2:]

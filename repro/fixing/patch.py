"""The user's files with edits made: as bytes for a trial, as a diff, and at last on disk."""

from __future__ import annotations

import ast
import difflib
import io
import linecache
import os
import re
import shutil
import tempfile
import tokenize
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from repro.catalog.errors import InputError
from repro.fixing.ownership import is_installed
from repro.tracing.finding import Edit

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")  # as Python splits a source


@dataclass(frozen=True)
class Patch:
    """Both are by real path. Only the files in `before` can be edited."""

    before: dict[str, bytes]
    after: dict[str, bytes]

    @classmethod
    def read(cls, files: Iterable[str]) -> Patch:
        own = (file for file in files if os.path.isfile(file) and not is_installed(file))
        held = {os.path.realpath(file): Path(file).read_bytes() for file in own}
        return cls(held, held)

    @property
    def changed(self) -> list[str]:
        return sorted(path for path in self.after if self.after[path] != self.before[path])

    def including(self, files: Iterable[str]) -> Patch:
        more = Patch.read(files).before
        return Patch(more | self.before, more | self.after)

    def show_to_linecache(self, file: str) -> None:
        """The tracer's helpers read the source from there."""
        if (data := self.after.get(os.path.realpath(file))) is not None:
            lines = [line.rstrip("\r\n") + "\n" for line in _LINE.findall(_decoded(data)[0])]
            linecache.cache[file] = (len(data), None, lines, file)

    def with_edits(self, edits: Sequence[Edit]) -> Patch | None:
        """None if an edit is not in a file of the user's, or the result would not be Python."""
        after = dict(self.after)
        for path in {os.path.realpath(edit.file) for edit in edits}:
            here = [edit for edit in edits if os.path.realpath(edit.file) == path]
            if path not in after or (made := _edited(after[path], here)) is None:
                return None
            after[path] = made
        return Patch(self.before, after) if after != self.after else None

    def folder(self) -> str:
        """Where `git apply` must run: here, unless a file lies outside."""
        here, around = os.getcwd(), [os.path.dirname(path) for path in self.changed]
        return here if os.path.commonpath([here, *around]) == here else os.path.commonpath(around)

    def diff(self) -> bytes:
        return b"".join(line for path in self.changed for line in self._diff(path))

    def write(self) -> None:
        for path in self.changed:
            if not os.path.isfile(path) or Path(path).read_bytes() != self.before[path]:
                raise InputError(f"{path}: it has changed since the trials, so it is not edited")
            if not os.access(path, os.W_OK):
                raise InputError(f"{path}: it is read-only, so it is not edited")
        for path in self.changed:
            _replace(path, self.after[path])

    def _diff(self, path: str) -> Iterator[bytes]:
        name = os.fsencode(os.path.relpath(path, self.folder()))
        old, new = (io.BytesIO(side[path]).readlines() for side in (self.before, self.after))
        for line in difflib.diff_bytes(difflib.unified_diff, old, new, *_headers(name)):
            yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"


def tree(data: bytes | str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python has given them once already
        return ast.parse(data)


def _headers(name: bytes) -> tuple[bytes, bytes]:
    """Git ends a name that has a space with a tab."""
    name += b"\t" * (b" " in name)
    return b"a/" + name, b"b/" + name


def _decoded(data: bytes) -> tuple[str, str]:
    # Python allows any byte on the line that declares the encoding, and `tokenize` does not.
    start = data[:1000].decode(errors="replace").encode()
    encoding = tokenize.detect_encoding(io.BytesIO(start).readline)[0]
    return data.decode(encoding, "surrogateescape"), encoding


def _edited(data: bytes, edits: list[Edit]) -> bytes | None:
    try:
        text, encoding = _decoded(data)
        made = _spliced(text, edits)
        kept = _with_comments(text, made, min(edit.line for edit in edits))
        is_same = ast.dump(tree(kept)) == ast.dump(tree(made))
        return kept.encode(encoding, "surrogateescape") if is_same else None
    except (SyntaxError, ValueError, IndexError, tokenize.TokenError):
        return None


def _spliced(text: str, edits: list[Edit]) -> str:
    """Two insertions at one position keep their order."""
    lines, pieces, done = _LINE.findall(text), [], 0
    starts = [0]
    for line in lines:
        starts.append(starts[-1] + len(line))
    for edit in sorted(edits, key=lambda e: (e.line, e.column, e.end_line, e.end_column)):
        start = starts[edit.line - 1] + edit.column
        if start < done:
            raise ValueError("two edits overlap")
        pieces += [text[done:start], edit.text.replace("\n", _ending(lines, edit.line))]
        done = starts[edit.end_line - 1] + edit.end_column
    return "".join(pieces) + text[done:]


def _ending(lines: list[str], number: int) -> str:
    endings = (line[len(line.rstrip("\r\n")) :] for line in reversed(lines[:number]))
    return next(filter(None, endings), "\n")


def _with_comments(old: str, new: str, number: int) -> str:
    """A comment that stood inside what was replaced gets a line of its own above it."""
    lost = list((_comments(old) - _comments(new)).elements())
    if not lost:
        return new
    before, after = _LINE.findall(old), _LINE.findall(new)
    line = before[number - 1]
    indent = line[: len(line) - len(line.lstrip(" \t"))]
    kept = [indent + comment + _ending(before, number) for comment in lost]
    return "".join([*after[: number - 1], *kept, *after[number - 1 :]])


def _comments(text: str) -> Counter[str]:
    tokens = tokenize.generate_tokens(io.StringIO(text, newline=None).readline)
    return Counter(token.string for token in tokens if token.type == tokenize.COMMENT)


def _replace(path: str, data: bytes) -> None:
    """In one step, so that a full disk cannot leave half a file."""
    descriptor, name = tempfile.mkstemp(dir=os.path.dirname(path))
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
        shutil.copymode(path, name)
        os.replace(name, path)
    finally:
        Path(name).unlink(missing_ok=True)

"""What a `results.json` holds, and how it is read and written."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from repro.catalog import files
from repro.catalog.entry import Device, Role
from repro.catalog.errors import InputError
from repro.catalog.versions import RELEASE_PATTERN, release_key

FORMAT = 1
RESULTS_FILE = "results.json"
MAX_BYTES = 100_000_000

Outcome = Literal["reproduced", "no-error", "other-error"]
Status = Literal["passed", "failed", "skipped"]
# proved: accepted twice and shown able to reject. accepted: that was not shown, or not asked.
Verdict = Literal["proved", "accepted", "rejected", "broken"]
Figures = dict[str, int | float | str]
ReleaseNumber = Annotated[str, Meta(pattern=RELEASE_PATTERN)]

T = TypeVar("T")


class Result(Struct, frozen=True):
    """What one script did on one release and device."""

    cause: str
    role: Role
    script: str
    torch: ReleaseNumber
    device: Device
    status: Status
    outcome: Outcome
    hash: str
    check: Verdict | None = None
    figures: Figures = {}
    type: str | None = None
    message: str | None = None
    packages: dict[str, str] = {}

    @property
    def key(self) -> tuple[str, str, str, str, tuple[int, ...]]:
        return self.cause, self.role, self.script, self.device, release_key(self.torch)


class _File(Struct):
    """In the file a result's `message` is a key of `messages`, so that a text is stored once."""

    format: int
    messages: dict[str, str]
    results: list[Result]


class _Versioned(Struct):
    format: int = FORMAT


def read(folder: Path) -> list[Result]:
    path = folder / RESULTS_FILE
    if not path.exists():
        return []
    stored = decode(path, _File)
    try:
        return [
            msgspec.structs.replace(row, message=row.message and stored.messages[row.message])
            for row in stored.results
        ]
    except KeyError as error:
        raise InputError(f"{path}: a result names the message {error}, which is missing") from None


def decode(path: Path, kind: type[T]) -> T:
    """A results file or a report."""
    text = files.read_json(path, MAX_BYTES)
    try:
        version = msgspec.json.decode(text, type=_Versioned).format
        if version != FORMAT:
            raise InputError(f"{path}: has format {version}; this version reads format {FORMAT}")
        return msgspec.json.decode(text, type=kind)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None


def render(results: Iterable[Result]) -> str:
    """The file's text: sorted, a line for each result, so that a diff shows what changed."""
    messages: dict[str, str] = {}
    lines = []
    for result in sorted(results, key=lambda result: result.key):
        row: dict[str, Any] = msgspec.structs.asdict(result)
        if result.message:
            row["message"] = hashlib.sha256(result.message.encode()).hexdigest()[:10]
            messages[row["message"]] = result.message
        lines.append(json.dumps({key: value for key, value in row.items() if value}))
    texts = [f'"{key}": {json.dumps(text)}' for key, text in sorted(messages.items())]
    return (
        f'{{"format": {FORMAT},\n"messages": {{\n'
        + ",\n".join(texts)
        + '\n},\n"results": [\n'
        + ",\n".join(lines)
        + "\n]}\n"
    )

"""Gets the text out of a file or a pipe: any usual encoding, or a saved notebook."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from typing import Any, BinaryIO

from repro.catalog.errors import InputError

MAX_BYTES = 128 * 2**20
_SAMPLE = 65_536
_NOT_TEXT = bytes({*range(32)} - {*b"\a\b\t\n\v\f\r\x1b"})


def read(stream: BinaryIO, name: str) -> str:
    too_large = os.fstat(stream.fileno()).st_size > MAX_BYTES
    data = b"" if too_large else stream.read(MAX_BYTES + 1)
    if too_large or len(data) > MAX_BYTES:
        raise InputError(
            f"{name}: larger than the limit of {MAX_BYTES >> 20} MiB; give its end, as with `tail`"
        )
    text = _decode(data, name)
    return _notebook_output(text) or text


def _decode(data: bytes, name: str) -> str:
    sample = data[:_SAMPLE]
    encoding = json.detect_encoding(sample)  # PowerShell's `>` writes UTF-16
    # A killed writer can leave a run of zeros in a log; binary data has them scattered.
    text = sample.decode(encoding, "replace").replace("\0" * 16, "")
    plain = text.encode("ascii", "ignore")
    controls = len(plain) - len(plain.translate(None, _NOT_TEXT))
    if controls * 50 > len(text) or (sample and len(plain) * 50 <= len(text)):
        raise InputError(f"{name}: binary data, not text; give a log, a traceback or a notebook")
    return data.decode(encoding, "replace")


def _notebook_output(text: str) -> str | None:
    """What a notebook's cells printed and raised. Their source may quote errors never met."""
    if not text[:100].lstrip().startswith("{") or '"cells"' not in text:
        return None
    try:
        cells = sorted(json.loads(text)["cells"], key=lambda cell: cell.get("execution_count") or 0)
        outputs = [output for cell in cells for output in cell.get("outputs", [])]
        return "\n".join(part for output in outputs for part in _printed(output)) + "\n"
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None  # cut off, or other JSON: the text itself may still hold the error


def _printed(output: dict[str, Any]) -> Iterator[str]:
    yield "".join(output.get("text") or output.get("data", {}).get("text/plain", ""))
    yield from output.get("traceback", [])
    if "evalue" in output:
        yield f"{output.get('ename')}: {output['evalue']}"

"""Runs a contributor's script, and proposes a pattern for the message that it gives."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from repro.catalog.errors import InputError
from repro.verification import messages, workers

_MAX_PATTERN = 700
_VARIABLE = re.compile(
    r"(?P<shape>torch\.Size\(\[[\d, ]*\]\)|\[\d+(?:, \d+)*\](?<!\w\[\d\])|\[\])"
    r"|(?P<type>\btorch\.(?:cuda\.)?[A-Z]\w+Tensor\b)"
    r"|(?P<dtype>\btorch\.(?:b?float|u?int|complex)\d+\b|\b(?:Float|Double|Half|BFloat16|Long)\b)"
    r"|(?P<op>\b\w+::\w+(?:\.\w+)?)"
    r"|(?P<node>\b[A-Z]\w*Backward\d*\b|(?<=utput \d of )[A-Z]\w*)"
    r"|(?P<device>\bcuda:\d+\b)"
    r"|(?P<name>(?<=['])(?<!\w['])[A-Za-z_][\w.]*(?=[']))"
    r"|(?P<number>(?<![\w.])-?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?!\w|\.\d))"
)


class Capture(NamedTuple):
    kind: str
    message: str
    line: int | None


def capture(path: Path, source: str, settings: workers.Settings) -> Capture:
    with workers.start(settings) as worker:
        (seen,) = worker.run([workers.Task("broken.py", source, check="")])
    if seen.fault:
        raise InputError(f"{path}: it {seen.fault}")
    if not seen.errors and not seen.warnings:
        raise InputError(
            f"{path}: it gives no error or warning on torch {worker.machine.release}. "
            "For a silent failure, use `new` without `--from`."
        )
    said = messages.settle((seen.errors or seen.warnings)[0])
    if said.type in ("SyntaxError", "IndentationError", "ModuleNotFoundError", "NameError"):
        raise InputError(f"{path}: it does not get as far as autograd ({said.type}: {said.text})")
    if not re.search("[A-Za-z]{2}", _VARIABLE.sub("", said.text)):
        raise InputError(f"{path}: its {said.type} has no text to make a pattern from")
    return Capture("error" if seen.errors else "warning", said.text, seen.line)


def propose(message: str) -> str:
    """The message with a `{name}` for each part that looks as if it varies."""
    text = " ".join(message.partition("\n\n")[0].split())
    if len(text) > _MAX_PATTERN:
        text = text[: text.rfind(". ", 0, _MAX_PATTERN) + 1 or _MAX_PATTERN]
    used: Counter[str | None] = Counter()

    def name(found: re.Match[str]) -> str:
        used[found.lastgroup] += 1
        return f"{{{found.lastgroup}{used[found.lastgroup] if used[found.lastgroup] > 1 else ''}}}"

    return _VARIABLE.sub(name, text.replace("{", "{{").replace("}", "}}"))

"""Writes a new entry's folder. Each `TODO:` in it makes `verify` fail and say what is left."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

from repro.catalog import scripts, validation
from repro.catalog.errors import InputError
from repro.catalog.loading import ENTRY_FILE

CAUSE = "first-cause"

_ENTRY = """\
# yaml-language-server: $schema=../entry.schema.json
title: "TODO: what went wrong, in a few plain words"
area: todo
kind: {kind}
messages:
  - {pattern}
summary: |
  TODO: one sentence on what the message means, then what autograd was protecting you from.
causes:
  - id: {cause}
    title: "TODO: the cause, as someone would see it in their own code"
    sign: "TODO: what readers see in their own code, or can print, when this cause is theirs"
    remedy: "TODO: the change that fixed.py makes, in a line or two"
    explanation: |
      TODO: why it goes wrong, and why the fix is right.
    repro: {cause}/broken.py
    fix: {cause}/fixed.py
    check: {cause}/check.py
see_also: []
sources: []
"""
_NEW_SCRIPT = "import torch\n\ntorch.manual_seed(0)\n"
_WRITE_REPRO = "# TODO: write a small program that gives the message\n"
_MARK_FAULT = "# TODO: end the line that is the cause with the comment `<- at fault`\n"
_WRITE_FIX = "# TODO: make the smallest right change to the broken program\n"
_CHECK = """\
def check(script):
    # TODO: compare the gradients in `script` with an independent reference, using torch.allclose
    raise NotImplementedError
"""


def refuse_taken(root: Path, entry_id: str) -> None:
    if fault := validation.id_fault(entry_id):
        raise InputError(fault)
    if (root / entry_id).exists():
        raise InputError(f"{root / entry_id} exists already, and nothing is ever overwritten")


def write(
    root: Path, entry_id: str, kind: str = "error", pattern: str = "", source: str = ""
) -> Path:
    pattern = pattern or f"TODO: the message of {entry_id}, with {{name}} for each variable part"
    unmarked = "".join(
        line.partition(scripts.FAULT_MARK)[0].rstrip() + "\n" for line in source.splitlines()
    )
    reminder = "" if scripts.fault_lines(source) else _MARK_FAULT
    texts = {
        ENTRY_FILE: _ENTRY.format(
            kind=kind, pattern=json.dumps(pattern, ensure_ascii=False), cause=CAUSE
        ),
        f"{CAUSE}/broken.py": reminder + source if source else _WRITE_REPRO + _NEW_SCRIPT,
        f"{CAUSE}/fixed.py": _WRITE_FIX + (unmarked or _NEW_SCRIPT),
        f"{CAUSE}/check.py": _CHECK,
    }
    folder = root / entry_id
    try:
        folder.mkdir(parents=True)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from None
    try:
        (folder / CAUSE).mkdir()
        for name, text in texts.items():
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise InputError(f"{folder}: {error.strerror}") from None
    return folder

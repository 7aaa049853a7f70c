"""What makes an entry prove nothing, though each of its scripts does what it should."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from repro.catalog import areas, scripts, slips, versions, wording
from repro.catalog.entry import Cause, Entry, Part, parts
from repro.verification import syntax
from repro.verification.releases import RELEASES

_MIN_WORDS = 3
# What Python and PyTorch say for mistakes that have nothing to do with autograd.
_EVERYDAY_ERRORS = (
    "invalid syntax. Perhaps you forgot a comma?",
    "expected an indented block after function definition on line 1",
    "name 'model' is not defined. Did you mean: 'models'?",
    "No module named 'model'",
    "cannot import name 'Net' from 'model'",
    "[Errno 2] No such file or directory: 'data'",
    "'NoneType' object has no attribute 'name'",
    "'NoneType' object is not callable",
    "'NoneType' object is not iterable",
    "'NoneType' object is not subscriptable",
    "unsupported operand type(s) for +: 'int' and 'str'",
    "f() missing 1 required positional argument: 'x'",
    "f() takes 1 positional argument but 2 were given",
    "f() got an unexpected keyword argument 'x'",
    "too many values to unpack (expected 2)",
    "not enough values to unpack (expected 2, got 1)",
    "list index out of range",
    "float division by zero",
    "index 4 is out of bounds for dimension 0 with size 4",
    "mat1 and mat2 shapes cannot be multiplied (2x3 and 4x5)",
    "The size of tensor a (2) must match the size of tensor b (3) at non-singleton dimension 0",
    "CUDA out of memory. Tried to allocate 2.00 GiB",
)
# Also those between two of the matrix, which anyone can run with `--python`.
_MINOR_RELEASES = [
    f"{old[0]}.{minor}.0"
    for old, new in pairwise(versions.release_key(release.version) for release in RELEASES)
    for minor in range(old[1], max(old[1], new[1]) + 1)
]
_SILENCERS = {"suppress", "catch_warnings", "filterwarnings", "simplefilter"}


def entry_faults(entry: Entry, folder: Path) -> Iterator[str]:
    if entry.area not in areas.TITLES and entry.area != "todo":
        yield f"`area` cannot be {entry.area!r}; {slips.choices(entry.area, areas.TITLES)}"
    for message in entry.messages if not entry.context else ():
        if _is_generic(wording.parse(message)):
            yield (
                f"the message {message!r} would match errors that are not autograd's; "
                "give its whole wording, or add `context`"
            )
    listed = {
        (folder / script).resolve()
        for cause in entry.causes
        for script in (cause.check, *(part.script for part in parts(cause)))
    }
    for pattern, field in (("trap*.py", "traps"), ("fixed*.py", "alternatives")):
        for path in sorted(path for path in folder.rglob(pattern) if path.resolve() not in listed):
            name = path.relative_to(folder).as_posix()
            yield f"`{name}` is never run; list it under `{field}`, or remove it"


def script_faults(cause: Cause, part: Part, source: str, repro: str, release: str) -> Iterator[str]:
    if part.role == "repro" and not scripts.fault_lines(source):
        yield f"no line is marked; end the line that is the cause with `{scripts.FAULT_MARK}`"
    if part.role == "fix" and _silencers(source) > _silencers(repro):
        yield "it catches or filters what the repro lets through, which hides it and mends nothing"
    if part.role == "repro" or part.trap or part.alternative:
        yield from _never_judged(cause, part, release)


def _is_generic(message: wording.Wording) -> bool:
    words = re.findall(r"[^\W\d_]+", " ".join(message.literals))
    return len(words) < _MIN_WORDS or any(map(message.found_in, _EVERYDAY_ERRORS))


def _silencers(source: str) -> int:
    return sum(map(_silences, syntax.nodes(source)))


def _silences(node: ast.AST) -> bool:
    if isinstance(node, ast.ExceptHandler):
        return not isinstance(node.body[-1], ast.Raise)
    if isinstance(node, ast.Try):  # leaving a `finally` drops the error
        jumps = ast.Return | ast.Break | ast.Continue
        return any(isinstance(statement, jumps) for statement in node.finalbody)
    return isinstance(node, ast.Call) and syntax.name(node) in _SILENCERS


def _never_judged(cause: Cause, part: Part, release: str) -> Iterator[str]:
    known = [release, *_MINOR_RELEASES]
    ranges = [bounds for bounds in (cause.torch, part.trap and part.trap.torch) if bounds]
    needs = part.needs(cause)
    # A script may need a release that is newer than the matrix: that one will come.
    if needs.torch and (ranges or not versions.within("9999.0.0", needs.torch)):
        ranges.append(needs.torch)
    if not any(versions.within(version, ",".join(ranges) or None) for version in known):
        yield (
            f"no release from {RELEASES[0].version} to {RELEASES[-1].version} is "
            f'`torch: "{",".join(ranges)}"`, so it is skipped everywhere and proves nothing'
        )
    if not set(part.devices(cause)) - ({"cpu"} if needs.gpus else set()):
        yield "its `devices` and `needs` leave no device, so it is skipped everywhere"

"""Tells how the program in a paste ended, where that is nothing that the catalog knows."""

from __future__ import annotations

import re
from collections.abc import Sequence

from repro.matching.alignment import Alignment
from repro.matching.paste import Paste, letters_of

LIMITS = {"error_shown": 300, "error_start": 12, "frames_back": 1500, "type_name": 20}
PATTERNS = {
    "ended": r"(?:^|\n)[ \t]{0,8}((?:[A-Za-z_.]{0,80}(?:Error|Exception)|KeyboardInterrupt)"
    r"(?:: [^\n]*|(?=\n|$))|(?:Segmentation fault|Killed)(?: \(core dumped\))?(?=\n|$))",
    # What launchers and the other ranks say once a rank has failed.
    "echo": r"ChildFailedError|CalledProcessError|Process[A-Za-z]+Exception|SignalException"
    r"|Connection (?:closed|reset) by|DistBackendError|DistNetworkError",
    "chained": r"was the direct cause of|During handling of the above",
    "ignored": r"Exception ignored[^\n]*\nTraceback[^\n]*(?:\n [^\n]*)*$",
    "innermost": r'File "?([^\n]*)(?:\n(?![ \t]*File )[^\n]*){0,12}$',
}
# By the types that their messages name, and by the folders of their frames.
FRAMEWORKS = {
    "TensorFlow": r"EagerTensor|KerasTensor|SymbolicTensor|ResourceVariable|GradientTape"
    r"|\btf\.[A-Za-z]|tensorflow[./\\]python"
    r"|No gradients? (?:defined for operation|provided for any variable)"
    r"|'(?:Tensor|Variable)' object has no attribute 'backward'",
    "JAX": r"ArrayImpl|DeviceArray|(?:JVP|Jaxpr|Batch|Linearize)Tracer|\bjax(?:lib)?[./\\][A-Za-z_]"
    r"|grad requires real- or complex-valued|Gradient only defined for scalar-output",
    "PaddlePaddle": r"\bpaddle[./\\][a-z_]",
    "MindSpore": r"\bmindspore[./\\][a-z_]",
    "OneFlow": r"\boneflow[./\\][a-z_]",
    "MXNet": r"\bmxnet[./\\][a-z_]",
}
_RE = {name: re.compile(pattern) for name, pattern in PATTERNS.items()}


def unknown_error(paste: Paste, errors: Sequence[Alignment]) -> str | None:
    """The last error line, if it comes after the known `errors` and is no echo of them."""
    start = paste.offsets[max(found.end for found in errors) - 1] if errors else 0
    rest = paste.text[start:]
    if errors and _RE["chained"].search(rest):
        return None
    for line in reversed(list(_RE["ended"].finditer(rest))):
        before = rest[max(line.start() - LIMITS["frames_back"], 0) : line.start()]
        opening = letters_of(line[1].partition(": ")[2])[: LIMITS["error_start"]]
        is_known = any(opening in found.pattern.letters for found in errors if opening)
        if not (is_known or _RE["echo"].search(line[1]) or _RE["ignored"].search(before)):
            return line[1].rstrip()[: LIMITS["error_shown"]]
    return None


def raised_by(found: Alignment, paste: Paste) -> str | None:
    """The other framework that the message's own line, or the frame that raised it, belongs to."""
    before = paste.around(found.start, found.start, LIMITS["frames_back"], 0)
    frame = _RE["innermost"].search(before)
    reach = LIMITS["type_name"] if found.first in found.pattern.slots else 0
    said = paste.around(found.start, found.end, reach, 0)
    return framework(f"{frame[1] if frame else ''}\n{said}")


def other_framework(paste: Paste) -> str | None:
    """TensorFlow also greets in the logs of PyTorch programs, so any word of torch rules it out."""
    return None if "torch" in paste.text.lower() else framework(paste.text)


def framework(text: str) -> str | None:
    return next((name for name, signs in FRAMEWORKS.items() if re.search(signs, text)), None)

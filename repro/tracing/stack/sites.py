"""Where and when something happened. Taking a site is cheap; reading one is left for a failure."""

from __future__ import annotations

import functools
import itertools
import os
import sys
import weakref
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

STAND_IN = "<traced call>"
DEEPEST = 120

_OURS = str(Path(__file__).parents[2]) + os.sep
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_claimed: list[str] = []
_launcher: FrameType | None = None
tick = itertools.count(1).__next__


@dataclass(frozen=True)
class Frame:
    code: CodeType
    line: int
    offset: int | None = field(default=None, compare=False)  # of the instruction that was running

    @property
    def file(self) -> str:
        return self.code.co_filename

    @property
    def scope(self) -> tuple[str, str, int]:
        """Names the function. A notebook compiles each statement of a cell apart."""
        name = self.code.co_name
        return self.file, name, 0 if name == "<module>" else self.code.co_firstlineno


class Site:
    """An operation, its call stack (innermost first) and the module it ran in. Holds no tensor."""

    __slots__ = ("finite", "module", "spoiled", "op", "stack", "tick")

    def __init__(
        self, op: str, stack: list[tuple[CodeType, int]], module: weakref.ref[Any] | None = None
    ) -> None:
        self.op = op
        self.stack = stack
        self.module = module
        self.tick = tick()
        self.finite: bool | None = None  # of the result, if it was looked at
        self.spoiled: Any = None  # if it was not, the recorder's `Spoiled`

    def key(self) -> int:
        """Equal for two runs of one call. Ids, because hashing a code object reads all of it."""
        return hash(tuple([(id(code), offset) for code, offset in self.stack]))

    def frames(self) -> list[Frame]:
        return [Frame(code, _line(code, at), at) for code, at in self.stack if not is_ours(code)]

    def user_frames(self) -> list[Frame]:
        return [frame for frame in self.frames() if is_users(frame.file)]

    def user_frame(self) -> Frame | None:
        return next(iter(self.user_frames()), None)

    def direct_frame(self) -> Frame | None:
        """The user's frame, if its own expression is the operation, with no library between."""
        outer = [frame for frame in self.frames() if not _is_functional(frame.file)]
        return next((frame for frame in outer[:1] if is_users(frame.file)), None)

    def own_frame(self) -> Frame | None:
        """The user's frame, if nothing but torch itself lies between it and the operation."""
        first = next((frame for frame in self.frames() if not is_torchs(frame.file)), None)
        return first if first and is_users(first.file) else None

    def caller_of(self, path_end: str) -> Frame | None:
        """The user's frame that led into a file of a library."""
        outer = itertools.dropwhile(lambda frame: not file_is(frame.file, path_end), self.frames())
        return next((frame for frame in outer if is_users(frame.file)), None)

    def lines(self) -> list[tuple[str, int]]:
        return [(frame.file, frame.line) for frame in self.user_frames()]

    def line_key(self) -> int:
        """Equal for two calls that the same lines of the user's led to."""
        return hash(tuple(self.lines()))

    def beside(self, other: Site) -> Frame | None:
        """The innermost frame of the user's in a function that `other` ran in too."""
        scopes = {frame.scope for frame in other.user_frames()}
        return next((frame for frame in self.user_frames() if frame.scope in scopes), None)

    def near(self, other: Site) -> Frame | None:
        """As `beside`, or else the innermost frame of the user's."""
        return self.beside(other) or self.user_frame()

    def ran_in(self, path_end: str) -> bool:
        return any(file_is(code.co_filename, path_end) for code, _ in self.stack)

    def ran_under(self, folder: str) -> bool:
        """Whether a frame is in this folder of a library, given as `peft` or `torch/optim`."""
        files = (code.co_filename for code, _ in self.stack)
        return any(f"/{folder}/" in f.replace(os.sep, "/") and not is_users(f) for f in files)


def capture(frame: FrameType | None, op: str = "") -> Site:
    stack: list[tuple[CodeType, int]] = []
    module = None
    while frame is not None and frame is not _launcher and len(stack) < DEEPEST:
        code = frame.f_code
        # Only this frame's locals are read: a snapshot of the user's would keep tensors alive.
        if module is None and code.co_name == "_call_impl":
            owner = frame.f_locals.get("self")
            module = weakref.ref(owner) if hasattr(type(owner), "named_modules") else None
        stack.append((code, frame.f_lasti))
        frame = frame.f_back
    return Site(op, stack, module)


def here(op: str = "") -> Site:
    return capture(sys._getframe(1), op)


def running_frames(frame: FrameType | None) -> list[FrameType]:
    """This frame and the program's frames above it, outermost first."""
    frames = []
    while frame is not None and frame is not _launcher:
        frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def comes_after(first: Site, second: Site) -> bool:
    """Whether `first` stands lower in the source, in the function where the two stacks part."""
    for one, other in zip(first.user_frames()[::-1], second.user_frames()[::-1], strict=False):
        if one.scope != other.scope:
            return False
        if one.line != other.line:
            return one.line > other.line
    return False


def claim(path: str) -> None:
    """Counts the program as the user's own code, even if it is installed among libraries."""
    _claimed.append(path)
    is_users.cache_clear()


def launched_from(frame: FrameType) -> None:
    """This frame and those above it are not the program's, and no site takes them."""
    global _launcher
    _launcher = frame


def is_ours(code: CodeType) -> bool:
    return code.co_name == STAND_IN or code.co_filename.startswith(_OURS)


@functools.lru_cache(maxsize=4096)
def is_users(file: str) -> bool:
    if file.startswith(_OURS):
        return False
    if file.startswith("<"):
        return file.startswith(("<string>", "<stdin>", "<ipython-input", "<python-input"))
    if file.startswith(tuple(_claimed)):
        return True
    installed = {"site-packages", "dist-packages"}.intersection(file.split(os.sep))
    return not (installed or is_torchs(file) or file.startswith(_STANDARD_LIBRARY))


def is_torchs(file: str) -> bool:
    root = getattr(sys.modules.get("torch"), "__file__", None)
    return root is not None and file.startswith(os.path.dirname(root) + os.sep)


def file_is(file: str, path_end: str) -> bool:
    return file.replace(os.sep, "/").endswith(path_end)


def _is_functional(file: str) -> bool:
    """An error's traceback goes on into `F.relu`, where a recorded operation's stack ends."""
    return file_is(file, "torch/nn/functional.py") or file_is(file, "torch/overrides.py")


def _line(code: CodeType, offset: int) -> int:
    lines = (line for start, end, line in code.co_lines() if start <= offset < end and line)
    return next(lines, code.co_firstlineno)

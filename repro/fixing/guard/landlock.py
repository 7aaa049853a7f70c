"""Has Linux refuse every write outside a few folders, from native code and child programs too."""

from __future__ import annotations

import ctypes
import os
import struct
import sys

# From <linux/landlock.h>. The calls have the same numbers on every architecture.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_GET_VERSION = _PATH_BENEATH = 1
_READING = 0b1101  # execute, read a file, list a folder
_CHANGING = (1 << 15) - 1 & ~_READING
_WITH_TRUNCATE = 3  # the version in Linux 6.2
_NO_NEW_PRIVILEGES = 38


def is_available() -> bool:
    return (
        sys.platform == "linux" and _call(_CREATE_RULESET, None, 0, _GET_VERSION) >= _WITH_TRUNCATE
    )


def restrict(free: str) -> bool:
    """Whether it worked. It holds for this thread and for all that it starts."""
    rules = _call(_CREATE_RULESET, struct.pack("Q", _CHANGING), 8, 0) if is_available() else -1
    if rules < 0:
        return False
    # GPUs and shared memory are under /dev, and threads are named through /proc.
    for folder in filter(os.path.isdir, (free, "/dev", "/proc")):
        descriptor = os.open(folder, os.O_RDONLY)
        _call(_ADD_RULE, rules, _PATH_BENEATH, struct.pack("=Qi", _CHANGING, descriptor), 0)
        os.close(descriptor)
    ctypes.CDLL(None).prctl(*map(ctypes.c_ulong, (_NO_NEW_PRIVILEGES, 1, 0, 0, 0)))
    is_restricted = _call(_RESTRICT_SELF, rules, 0) == 0
    os.close(rules)
    return is_restricted


def _call(*arguments: int | bytes | None) -> int:
    given = (ctypes.c_long(one) if isinstance(one, int) else one for one in arguments)
    return int(ctypes.CDLL(None).syscall(*given))

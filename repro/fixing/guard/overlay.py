"""A trial's view of the files: the real ones, under a folder that takes every change."""

from __future__ import annotations

import errno
import hashlib
import os
import shutil
import stat

_KERNELS = ("/proc/", "/sys/", "/dev/fd/")
_MOST_LINKS = 40


class Overlay:
    """Its state is all on disk, so that a DataLoader's workers share it.

    `free` is a folder that needs no guarding, and holds `folder`.
    """

    def __init__(self, folder: str, free: str) -> None:
        self._copies = os.path.join(folder, "files")
        self._deleted = os.path.join(folder, "deleted")
        self._free = free + os.sep
        os.makedirs(self._deleted, exist_ok=True)

    def resolve(self, path: str, follow: bool = True) -> str:
        """The path as the program knows it, absolute and without links."""
        whole = path if os.path.isabs(path) else os.path.join(os.getcwd(), path)
        done, left, links = "/", self.as_known(whole).rstrip("/").split("/")[::-1], 0
        while left and not done.startswith(_KERNELS):
            step = os.path.normpath(os.path.join(done, left.pop()))
            if (left or follow) and os.path.islink(link := self.to_read(step)):
                if (links := links + 1) > _MOST_LINKS:
                    raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), path)
                target = os.readlink(link)
                left += target.split("/")[::-1]
                step = "/" if os.path.isabs(target) else done
            done = step
        return os.path.join(done, *left[::-1])

    def as_known(self, path: str) -> str:
        return path.removeprefix(self._copies) or "/"

    def to_read(self, path: str) -> str:
        copy = self._copies + path
        return copy if os.path.lexists(copy) or self._is_deleted(path) else path

    def to_write(self, path: str, *, keep: bool = True) -> str:
        """Where the program may write. With `keep`, what the file holds is there already."""
        current = self.to_read(path)
        if self.is_free(path) or _is_device(current):
            return current
        copy, parent = self._copies + path, os.path.dirname(path)
        if os.path.isdir(self.to_read(parent)):
            os.makedirs(self._copies + parent, exist_ok=True)
        if current != copy and os.path.lexists(current):
            _copy(current, copy, keep)
        return copy

    def to_move(self, path: str) -> str:
        """As `to_write`, with everything that a folder holds."""
        copy = self.to_write(path)
        if os.path.isdir(copy) and not os.path.islink(copy):
            for name in self.names(path):
                self.to_move(os.path.join(path, name))
        return copy

    def names(self, folder: str) -> list[str]:
        names = os.listdir(current := self.to_read(folder))
        if current == folder:
            return names
        real = os.listdir(folder) if os.path.isdir(folder) else []
        kept = [name for name in real if not self._is_deleted(os.path.join(folder, name))]
        return list(dict.fromkeys(kept + names))

    def hide(self, path: str) -> None:
        """From now on the real file, and all below it, is not there."""
        if os.path.lexists(path) and not self.is_free(path):
            os.close(os.open(self._mark(path), os.O_CREAT | os.O_WRONLY))

    def is_free(self, path: str) -> bool:
        return path.startswith((self._free, *_KERNELS))

    def is_untouched(self) -> bool:
        return not os.path.lexists(self._copies)

    def _is_deleted(self, path: str) -> bool:
        while path != "/":
            if os.path.lexists(self._mark(path)):
                return True
            path = os.path.dirname(path)
        return False

    def _mark(self, path: str) -> str:
        return os.path.join(self._deleted, hashlib.sha256(os.fsencode(path)).hexdigest())


def _is_device(path: str) -> bool:
    try:
        return stat.S_ISCHR(os.lstat(path).st_mode)
    except OSError:
        return False


def _copy(real: str, copy: str, keep: bool) -> None:
    if os.path.islink(real):
        os.symlink(os.readlink(real), copy)
    elif os.path.isdir(real):
        os.makedirs(copy, exist_ok=True)
    elif keep and os.path.isfile(real):
        shutil.copy2(real, copy)
    else:
        os.close(os.open(copy, os.O_CREAT | os.O_WRONLY, 0o666))

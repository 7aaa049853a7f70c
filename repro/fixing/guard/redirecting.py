"""Sends Python's file functions through the overlay. `shutil` and `pathlib` are built on them."""

from __future__ import annotations

import builtins
import errno
import io
import os
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from repro.fixing.guard.overlay import Overlay

Function = Callable[..., Any]
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_READERS = ("stat", "lstat", "access", "readlink", "chdir", "statvfs", "listxattr", "getxattr")
_CHANGERS = ("chmod", "chown", "utime", "truncate", "setxattr", "removexattr", "lchown", "lchmod")
_MAKERS = ("mkdir", "mkfifo", "mknod")
_NOT_FOLLOWING = ("lstat", "readlink", "lchown", "lchmod", *_MAKERS)
_state = threading.local()


def is_inside() -> bool:
    """Whether the call at hand is the guard's own."""
    return getattr(_state, "is_inside", False)


class Redirected:
    """Stands in for a function. It is an object, so that it never becomes a method."""

    def __init__(self, original: Function, ours: Function) -> None:
        self.__wrapped__, self._ours = original, ours
        self.__name__ = self.__qualname__ = original.__name__

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if is_inside():
            return self.__wrapped__(*args, **kwargs)
        _state.is_inside = True
        try:
            return self._ours(self.__wrapped__, *args, **kwargs)
        finally:
            _state.is_inside = False


class Files:
    """Each method takes the original function, then that function's own arguments."""

    def __init__(self, overlay: Overlay) -> None:
        self._overlay = overlay
        self._folders: dict[int, str] = {}  # by descriptor, for `dir_fd=`

    def install(self) -> None:
        table: dict[str, Function] = {
            **dict.fromkeys(_READERS, self._read),
            **dict.fromkeys(_CHANGERS, self._change),
            **dict.fromkeys(_MAKERS, self._make),
            **dict.fromkeys(("remove", "unlink", "rmdir"), self._remove),
            **dict.fromkeys(("rename", "replace"), self._rename),
            "open": self._os_open,
            "link": self._link,
            "symlink": self._symlink,
            "listdir": self._listdir,
            "scandir": self._scandir,
            "getcwd": lambda getcwd: self._overlay.as_known(getcwd()),
        }
        for name, ours in table.items():
            if hasattr(os, name):
                _replace_in_os(name, ours)
        vars(builtins)["open"] = vars(io)["open"] = Redirected(io.open, self._open)
        if accessor := getattr(Path, "_accessor", None):  # Python 3.10 holds the originals there
            held = {name: getattr(os, name) for name in table if hasattr(accessor, name)}
            vars(accessor).update(held, open=io.open)

    def place(self, path: Any, flags: int, dir_fd: int | None = None) -> str:
        """The file to open in place of `path`."""
        if not flags & WRITING:
            return self._overlay.to_read(self._known(path, dir_fd, not flags & os.O_NOFOLLOW))
        keep = not flags & os.O_TRUNC or bool(flags & os.O_EXCL)
        return self._overlay.to_write(self._known(path, dir_fd), keep=keep)

    def _known(self, path: Any, dir_fd: int | None = None, follow: bool = True) -> str:
        if isinstance(path, int):
            return self._folders[path]
        if not (text := os.fsdecode(path)):
            raise _error(errno.ENOENT, path)
        folder = "" if dir_fd is None or os.path.isabs(text) else self._folders[dir_fd]
        return self._overlay.resolve(os.path.join(folder, text), follow)

    def _open(self, original: Function, file: Any, *args: Any, **kwargs: Any) -> Any:
        # With an opener, the file object keeps the name that the program gave.
        opener = kwargs.pop("opener", None)

        def open_it(path: Any, flags: int) -> int:
            if opener is None:
                return self._os_open(os.open, path, flags, 0o666)
            _state.is_inside = False  # the program's opener will call `os.open`
            return int(opener(path, flags))

        return original(file, *args, opener=open_it, **kwargs)

    def _os_open(
        self, original: Function, path: Any, flags: int, mode: int = 0o777, *, dir_fd: Any = None
    ) -> int:
        place = self.place(path, flags, dir_fd)
        descriptor: int = _named(path, original, place, flags, mode)
        self._folders[descriptor] = self._overlay.as_known(place)
        return descriptor

    def _read(self, original: Function, path: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(path, int) or self._overlay.is_untouched():
            return original(path, *args, **kwargs)
        try:
            place = self._overlay.to_read(self._subject(original, path, kwargs))
        except FileNotFoundError:  # an empty name, for which `access` does not raise
            place = ""
        return _named(path, original, place, *args, **kwargs)

    def _change(self, original: Function, path: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(path, int):  # it may be open for reading only, and so be the real file
            path = self._folders[path]
        place = self._overlay.to_write(self._subject(original, path, kwargs))
        return _named(path, original, place, *args, **kwargs)

    def _make(self, original: Function, path: Any, *args: Any, **kwargs: Any) -> Any:
        place = self._vacant(self._subject(original, path, kwargs))
        return _named(path, original, place, *args, **kwargs)

    def _subject(self, original: Function, path: Any, kwargs: dict[str, Any]) -> str:
        follow = kwargs.get("follow_symlinks", original.__name__ not in _NOT_FOLLOWING)
        return self._known(path, kwargs.pop("dir_fd", None), follow)

    def _vacant(self, known: str) -> str:
        if os.path.lexists(self._overlay.to_read(known)):
            raise _error(errno.EEXIST, known)
        return self._overlay.to_write(known)

    def _remove(self, original: Function, path: Any, *, dir_fd: int | None = None) -> None:
        known = self._known(path, dir_fd, follow=False)
        if original.__name__ == "rmdir":
            self._refuse_if_full(known)
        _named(path, original, self._overlay.to_write(known, keep=False))
        self._overlay.hide(known)

    def _refuse_if_full(self, known: str) -> None:
        current = self._overlay.to_read(known)
        if os.path.isdir(current) and not os.path.islink(current) and self._overlay.names(known):
            raise _error(errno.ENOTEMPTY, known)

    def _rename(
        self, original: Function, src: Any, dst: Any, src_dir_fd: Any = None, dst_dir_fd: Any = None
    ) -> None:
        old, new = self._known(src, src_dir_fd, False), self._known(dst, dst_dir_fd, False)
        if old != new:
            self._refuse_if_full(new)
            _named(src, original, self._overlay.to_move(old), self._target(old, new))
            self._overlay.hide(old)
            self._overlay.hide(new)

    def _target(self, old: str, new: str) -> str:
        if not os.path.lexists(self._overlay.to_read(old)):
            raise _error(errno.ENOENT, old)
        return self._overlay.to_write(new, keep=False)

    def _link(self, original: Function, src: Any, dst: Any, **kwargs: Any) -> None:
        old = self._overlay.to_write(self._known(src, kwargs.get("src_dir_fd")))
        _named(src, original, old, self._vacant(self._known(dst, kwargs.get("dst_dir_fd"), False)))

    def _symlink(
        self, original: Function, src: Any, dst: Any, *_: Any, dir_fd: Any = None, **__: Any
    ) -> None:
        _named(dst, original, src, self._vacant(self._known(dst, dir_fd, follow=False)))

    def _listdir(self, original: Function, path: Any = ".") -> Any:
        if self._overlay.is_untouched():
            return original(path)
        names = _named(path, self._overlay.names, self._known("." if path is None else path))
        return [os.fsencode(name) for name in names] if isinstance(path, bytes) else names

    def _scandir(self, original: Function, path: Any = ".") -> Any:
        if self._overlay.is_untouched():
            return original(path)
        path = "." if path is None else path
        known, names = self._known(path), self._listdir(os.listdir, path)
        return _Listing(_Entry(path, name, known) for name in names)


class _Entry:
    """An `os.DirEntry`, which cannot be made from Python."""

    def __init__(self, folder: Any, name: Any, known: str) -> None:
        self.name = name
        self.path = name if isinstance(folder, int) else os.path.join(folder, name)
        self._known = os.path.join(known, os.fsdecode(name))

    def __fspath__(self) -> Any:
        return self.path

    def stat(self, *, follow_symlinks: bool = True) -> os.stat_result:
        return os.stat(self._known, follow_symlinks=follow_symlinks)

    def inode(self) -> int:
        return self.stat(follow_symlinks=False).st_ino

    def is_symlink(self) -> bool:
        return os.path.islink(self._known)

    def is_junction(self) -> bool:
        return False

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return os.path.isdir(self._known) and (follow_symlinks or not self.is_symlink())

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return os.path.isfile(self._known) and (follow_symlinks or not self.is_symlink())


class _Listing:
    def __init__(self, entries: Iterator[_Entry]) -> None:
        self._entries = entries

    def __iter__(self) -> _Listing:
        return self

    def __next__(self) -> _Entry:
        return next(self._entries)

    def __enter__(self) -> _Listing:
        return self

    def close(self, *_: object) -> None:
        self._entries = iter(())

    __exit__ = close


def _replace_in_os(name: str, ours: Function) -> None:
    original = getattr(os, name)
    redirected = Redirected(original, ours)
    for able in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
        if original in able:
            able.add(redirected)
    setattr(os, name, redirected)


def _named(path: Any, function: Function, *args: Any, **kwargs: Any) -> Any:
    """An error names the program's path, and not the copy's."""
    try:
        return function(*args, **kwargs)
    except OSError as error:
        error.filename = path if isinstance(path, int) else os.fspath(path)
        raise


def _error(number: int, path: Any) -> OSError:
    return OSError(number, os.strerror(number), path)

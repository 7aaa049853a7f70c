"""Replaces an attribute for as long as tracing lasts."""

from __future__ import annotations

from contextlib import ExitStack


def replace(undo: ExitStack, owner: object, name: str, replacement: object) -> None:
    original = vars(owner).get(name)

    def restore() -> None:
        # If the program has put its own on top since, that one stays.
        if vars(owner).get(name) is not replacement:
            return
        if original is None:  # it was inherited
            delattr(owner, name)
        else:
            setattr(owner, name, original)

    setattr(owner, name, replacement)
    undo.callback(restore)

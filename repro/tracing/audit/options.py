"""What the user may set about an audit."""

from __future__ import annotations

from typing import NamedTuple


class Options(NamedTuple):
    steps: int | None = None  # after which the tracing ends
    ignore: tuple[str, ...] = ()  # each is `ENTRY` or `ENTRY/CAUSE`

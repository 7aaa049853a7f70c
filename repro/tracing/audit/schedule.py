"""Which steps are watched closely: the first ones, and then a few before each power of two."""

from __future__ import annotations

FIRST = 16
IN_A_ROW = 4  # rules compare a step with the ones before it


class Schedule:
    def __init__(self) -> None:
        self.now = 0
        self._until = FIRST

    @property
    def is_close(self) -> bool:
        return self.now < self._until or (1 << self.now.bit_length()) - self.now <= IN_A_ROW

    @property
    def is_milestone(self) -> bool:
        """Whether the step under way brings the count to a power of two."""
        return self.now & (self.now + 1) == 0

    def watch_next(self) -> None:
        self._until = max(self._until, self.now + IN_A_ROW)

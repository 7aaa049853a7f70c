"""What was found, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Place:
    file: str
    line: int
    function: str
    source: str
    shown_as: str | None = None  # a notebook's name for the file


@dataclass(frozen=True)
class Step:
    """Something that the tracer saw happen at a line of the user's."""

    label: str
    place: Place
    module: str | None = None
    inside: Place | None = None  # the library's line to which the user's call led
    called_from: Place | None = None


@dataclass
class Finding:
    """`fault` is the step that is the cause, or None where the tracer could not see it."""

    id: str
    cause: str | None = None
    steps: list[Step] = field(default_factory=list)
    fault: Step | None = None
    seen: str = ""
    inferred: str = ""
    unseen: str = ""
    is_note: bool = False
    cause_is_traced: bool = True

    @property
    def file(self) -> str | None:
        return self.fault and self.fault.place.file or None

    @property
    def line(self) -> int | None:
        return self.fault.place.line if self.fault else None

"""What was found, as plain data. The terminal and the report both read it."""

from __future__ import annotations

import enum
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field


class Ids(enum.Enum):
    """A subclass names a catalog entry as `ENTRY`, and those of its causes that it can tell apart.

    A test holds every subclass against the catalog.
    """

    @property
    def entry(self) -> str:
        return str(type(self)["ENTRY"].value)

    @property
    def cause(self) -> str | None:
        return None if self.name == "ENTRY" else str(self.value)


class Role(enum.Enum):
    """What happened at a place, for programs that read the report. A label says it for people."""

    MADE = "made"  # a tensor or a node
    BUILT = "built"  # a layer, a parameter, an optimizer or a wrapper
    USED = "used"
    SAVED = "saved"
    WRITTEN = "written"
    CUT = "cut"
    GRAD_MODE = "grad_mode"
    FROZEN = "frozen"
    KEPT = "kept"
    FREED = "freed"
    CLEARED = "cleared"
    BACKWARD = "backward"
    STEP = "step"
    RAISED = "raised"


@dataclass(frozen=True)
class Location:
    file: str
    line: int
    function: str
    source: str
    shown_as: str | None = None  # a notebook's name for the file


@dataclass(frozen=True)
class Place:
    """Something that the tracer saw happen at a line of the user's."""

    role: Role
    label: str
    location: Location
    module: str | None = None
    inside: Location | None = None  # the library's line to which the user's call led
    called_from: Location | None = None


@dataclass(frozen=True)
class Edit:
    """Puts `text` in place of a span. Lines count from 1, and columns, in characters, from 0."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    text: str


@dataclass(frozen=True)
class Choice:
    """One change, and what it does to the gradients.

    It is the right one if the answer to `question` is yes. `edits`, where there are any, make the
    whole change.
    """

    change: str
    effect: str
    question: str = ""
    edits: tuple[Edit, ...] = ()

    def __str__(self) -> str:
        return " ".join(filter(None, (self.question, self.change, self.effect)))


@dataclass(frozen=True)
class Advice:
    """What is wrong, in the user's names, then the choices, the likeliest first."""

    summary: str = ""
    choices: Sequence[Choice] = ()

    def __str__(self) -> str:
        return "\n".join(filter(None, (self.summary, *map(str, self.choices))))


@dataclass
class Finding:
    id: str | None  # None for an error in backward that the catalog does not know
    cause: str | None = None
    places: list[Place] = field(default_factory=list)
    at_fault: Place | None = None  # None where the cause was not seen
    seen: str = ""
    inferred: str = ""  # a conclusion that could be wrong
    unseen: str = ""
    advice: Advice = Advice()
    parameters: list[str] = field(default_factory=list)  # those that it affects
    title: str = ""  # the entry's
    is_note: bool = False  # from the audit: nothing was raised
    step: int | None = None  # at which the audit first saw it, counted from 0
    count: int = 1
    caught: int = 0  # how many of those times the program caught the error

    @classmethod
    def of(
        cls,
        about: Ids | None,
        places: Iterable[Place | None],
        at_fault: Place | None,
        *,
        seen: str = "",
        inferred: str = "",
        unseen: str = "",
        advice: Advice | None = None,
        parameters: Iterable[str] = (),
    ) -> Finding:
        """Leaves out the places that are None, since no line of the user's led to them."""
        entry, cause = (about.entry, about.cause) if about else (None, None)
        shown = list(dict.fromkeys(filter(None, places)))
        evidence = seen, inferred, unseen
        return cls(entry, cause, shown, at_fault, *evidence, advice or Advice(), list(parameters))

    @property
    def file(self) -> str | None:
        return self.at_fault.location.file if self.at_fault else None

    @property
    def line(self) -> int | None:
        return self.at_fault.location.line if self.at_fault else None

    def follows_from(self, error: Finding) -> bool:
        """Whether this note is about no other parameters than an error that has been told."""
        is_covered = bool(self.parameters) and set(self.parameters) <= set(error.parameters)
        return is_covered and not error.is_note

    def repeats(self, other: Finding) -> bool:
        """Whether the two tell of the same thing at the same line."""
        if (self.id, self.file, self.line) != (other.id, other.file, other.line):
            return False
        return self.at_fault is not None or self.places == other.places

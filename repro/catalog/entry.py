"""What an `entry.yaml` holds. The JSON Schema for editors is generated from these types."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

ID_PATTERN = r"^[a-z0-9]+(-[a-z0-9]+)*$"
ID_RULE = (
    "an id is up to 64 lower-case letters, digits and single hyphens, such as `non-scalar-backward`"
)
COMMANDS = ("list", "show", "explain", "verify", "record", "matrix", "new", "run")
CAUTION = (
    "Use a fix only if its whole sign fits, and mind its limits. "
    "In another program it can leave the gradients wrong."
)

Id = Annotated[str, Meta(pattern=ID_PATTERN, max_length=64)]
Text = Annotated[str, Meta(pattern=r"\S")]
Range = Annotated[
    str, Meta(min_length=1, description='Releases by major and minor number, as ">=1.5,<2.6".')
]
Script = Annotated[str, Meta(pattern=r"\.py$", description="Relative to the entry's folder.")]
Package = Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]*$")]
Clue = Text | Annotated[dict[str, Text], Meta(min_length=1)]
Device = Literal["cpu", "cuda"]
Devices = Annotated[tuple[Device, ...], Meta(min_length=1)]
Role = Literal["repro", "fix", "trap"]


class Needs(Struct, frozen=True, forbid_unknown_fields=True):
    """What a cause takes to run at all."""

    torch: Range | None = None
    gpus: Annotated[int, Meta(ge=0)] = 0
    packages: tuple[Package, ...] = ()
    hardware: Text | None = None


class Alternative(Struct, frozen=True, forbid_unknown_fields=True):
    """Another right fix, which the cause's check judges too."""

    script: Script
    when: Text
    remedy: Text
    needs: Needs = Needs()
    devices: Devices = ("cpu", "cuda")


class Trap(Struct, frozen=True, forbid_unknown_fields=True):
    """A popular wrong fix."""

    script: Script
    fails: Literal["same-error", "other-error", "wrong-values", "growth"]
    harm: Text
    message: Text | None = None
    torch: Range | None = None
    devices: Devices = ("cpu", "cuda")


class Cause(Struct, frozen=True, forbid_unknown_fields=True):
    """One way to get the error, with the scripts that show and mend it."""

    id: Id
    title: Text
    remedy: Text
    explanation: Text
    repro: Script
    fix: Script
    check: Script
    clues: tuple[Clue, ...] = ()
    traps: tuple[Trap, ...] = ()
    torch: Range | None = None
    needs: Needs = Needs()
    devices: Devices = ("cpu", "cuda")
    proves: Literal["gradients", "values", "structure"] = "gradients"
    sign: Text | None = None
    alternatives: tuple[Alternative, ...] = ()


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """One error, warning or silent failure. Its id is the name of its folder."""

    title: Text
    area: Id
    kind: Literal["error", "warning", "silent"]
    summary: Text
    causes: Annotated[tuple[Cause, ...], Meta(min_length=1)]
    messages: tuple[Text, ...] = ()
    symptoms: tuple[Text, ...] = ()
    context: tuple[Text, ...] = ()
    see_also: tuple[Id, ...] = ()
    sources: tuple[Annotated[str, Meta(pattern=r"^https?://[^\s<>]+$")], ...] = ()


class Part(NamedTuple):
    """A script of a cause that is run and judged."""

    role: Role
    script: str
    trap: Trap | None = None
    alternative: Alternative | None = None

    def needs(self, cause: Cause) -> Needs:
        """An alternative needs what its cause needs, and perhaps more."""
        if self.alternative is None:
            return cause.needs
        both = (cause.needs, self.alternative.needs)
        return Needs(
            ",".join(needs.torch for needs in both if needs.torch) or None,
            max(needs.gpus for needs in both),
            tuple(dict.fromkeys(name for needs in both for name in needs.packages)),
            self.alternative.needs.hardware or cause.needs.hardware,
        )

    def devices(self, cause: Cause) -> list[Device]:
        own = self.trap or self.alternative or cause
        return [device for device in cause.devices if device in own.devices]


def parts(cause: Cause) -> list[Part]:
    others = [Part("fix", other.script, alternative=other) for other in cause.alternatives]
    traps = [Part("trap", trap.script, trap) for trap in cause.traps]
    return [Part("repro", cause.repro), Part("fix", cause.fix), *others, *traps]


def gpus_needed(needs: Needs) -> str:
    return needs.hardware or ("a GPU" if needs.gpus == 1 else f"{needs.gpus} GPUs")


def install_command(packages: Iterable[str]) -> str:
    return f"pip install {' '.join(packages)}"


def offer(alternative: Alternative) -> str:
    """The alternative as one piece of prose, which says first when it applies."""
    return f"Or, when {alternative.when.strip().rstrip('.')}: {alternative.remedy}"


def command(entry_id: str, cause: Cause) -> str:
    """What a user types to run this cause."""
    on_gpu = cause.needs.gpus or "cpu" not in cause.devices
    return f"python -m repro {entry_id}/{cause.id}" + (" --device cuda" if on_gpu else "")

"""What `verify --json` prints and `record` takes."""

from __future__ import annotations

from msgspec import Struct

from repro.catalog.entry import Device, Id, Role
from repro.catalog.results import FORMAT, Figures, Outcome, ReleaseNumber, Status, Verdict


class ScriptReport(Struct):
    """`outcome` is null for a script that was not run, or whose run does not count."""

    entry: Id
    cause: Id
    role: Role
    path: str
    status: Status
    message: str | None
    reason: str | None
    hash: str
    outcome: Outcome | None
    type: str | None = None
    line: int | None = None
    check: Verdict | None = None
    figures: Figures = {}
    used_gpu: bool = False
    packages: dict[str, str] = {}

    @property
    def script(self) -> str:
        """The path as `entry.yaml` gives it."""
        return self.path.removeprefix(f"{self.entry}/")


class Survivor(Struct):
    """A spoiled fix that changes a gradient, and that the check accepts."""

    path: str
    kind: str
    line: int
    change: str
    changed: str

    def __str__(self) -> str:
        return f"{self.kind}, {self.change}, changes `{self.changed}`, and the check accepts it"


class Mutants(Struct):
    tried: int
    changed_a_gradient: int = 0
    accepted: list[Survivor] = []


class Report(Struct):
    torch: ReleaseNumber
    device: Device
    ok: bool
    scripts: list[ScriptReport]
    gpus: list[str] = []
    format: int = FORMAT
    mutants: Mutants | None = None
    stand_in: bool = False
    causes_left: int = 0

    @property
    def place(self) -> str:
        return "a stand-in for cuda" if self.stand_in else self.device

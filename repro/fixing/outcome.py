"""What is asked of one run of the program, and what comes of it. Neither needs torch."""

from __future__ import annotations

import msgspec

from repro.tracing.finding import Finding

# By a name that is the same in each run. A long gradient is folded, and an unreadable one empty.
Gradients = dict[str, list[float]]
OPTIMIZED = "optimizer"  # how the name of a parameter in an optimizer begins
HOLD, RETIRE, RETIRING = "__hold__", "__retire__", "__retiring__"  # see trial/aliases.py


class Program(msgspec.Struct, frozen=True):
    name: str
    arguments: tuple[str, ...] = ()
    is_module: bool = False
    audit: bool = False
    eager: bool = False
    catalog: str | None = None


class Job(msgspec.Struct, frozen=True):
    program: Program
    edited: dict[str, bytes] = {}  # by real path
    measured: tuple[int, int] | None = None  # the first and last pass; without it, run to the end
    is_shown: bool = False  # the program's output goes to standard error
    audit: bool = False
    copies_saved: bool = False  # no write can reach a saved tensor, and nothing is traced
    watches_aliases: bool = False
    cut_off: frozenset[str] = frozenset()  # the parameters that had no gradient before the edit


class Pass(msgspec.Struct):
    """One call of `backward` or `grad`."""

    digest: str  # of the loss's bits; empty if it could not be read
    loss: float
    gradients: Gradients = {}
    failed: bool = False


class Step(msgspec.Struct):
    optimizer: int
    after: int  # this many passes
    gradients: Gradients = {}


class Cut(msgspec.Struct):
    """One chain of calls that took a value out of the graph."""

    file: str
    line: int
    is_discrete: bool
    is_sampled: bool
    reaches_loss: bool
    lost: frozenset[str]  # the optimizers' parameters behind it
    loses_others: bool  # and a parameter that no optimizer holds
    operation: int  # equal where the same operation of the same module made the cut


class Parameter(msgspec.Struct):
    name: str = ""
    has_gradient: bool = False
    is_updated_otherwise: bool = False  # it changed though it never had a gradient
    is_in_eval: bool = False


class Outcome(msgspec.Struct):
    error: str = ""  # the first line of the first error
    findings: list[Finding] = []
    passes: list[Pass] = []
    steps: list[Step] = []
    parameters: dict[str, Parameter] = {}  # those of the optimizers that require grad
    holds_frozen: bool = False  # an optimizer holds another
    cuts: list[Cut] | None = None  # None where tracing did not last
    copies_used: int = 0
    retired: int = 0
    has_alias: bool = False
    before_a_layer: set[str] = set()  # those of `cut_off` that lead into a layer that trained
    seconds: float = 0

    @property
    def failed_at(self) -> int:
        """The pass that failed, or that would have come next."""
        return next((n for n, one in enumerate(self.passes) if one.failed), len(self.passes))


def first_line(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".strip().partition("\n")[0]

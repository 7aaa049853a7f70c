"""Every edit that is worth a trial, the likeliest first."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from repro.fixing.edits import (
    copies,
    each_step,
    grad_mode,
    masked_mean,
    one_backward,
    order,
    out_of_place,
    sampling,
    traps,
    uncut,
)
from repro.fixing.patch import Patch
from repro.tracing.finding import Choice, Finding, Role

Kind = Callable[[Finding], Iterable[Choice]]
_OVERWRITTEN = ("overwritten-activation", "inplace-module", "slice-assignment", "updated-buffer")


class Proposal(NamedTuple):
    choice: Choice
    patch: Patch


def is_write(finding: Finding) -> bool:
    """A saved tensor was overwritten, and not by a change of the weights."""
    return finding.id == "modified-inplace" and finding.cause in _OVERWRITTEN


def is_cut(finding: Finding) -> bool:
    is_blamed = finding.at_fault and finding.at_fault.role in (Role.CUT, Role.GRAD_MODE)
    return bool(is_blamed) and finding.id in ("no-grad-fn", "parameter-without-gradient")


def files(finding: Finding) -> set[str]:
    places = (one for place in finding.places for one in (place.location, place.called_from))
    edited = {edit.file for choice in finding.advice.choices for edit in choice.edits}
    return {one.file for one in places if one} | edited


def proposals(finding: Finding, base: Patch) -> list[Proposal]:
    """`base` holds the source in which the finding was made."""
    for file in files(finding):
        base.show_to_linecache(file)
    found: list[Proposal] = []
    for choice in (one for kind in _kinds(finding) for one in kind(finding)):
        made = base.with_edits(choice.edits)
        if made and not traps.added(made, finding) and all(made != one.patch for one in found):
            found.append(Proposal(choice, made))
    return found


def _advice(finding: Finding) -> Iterable[Choice]:
    return finding.advice.choices


def _kinds(finding: Finding) -> Iterator[Kind]:
    if is_write(finding):
        yield from [out_of_place.choices] * (not out_of_place.is_for_others(finding))
        yield from (_advice, copies.choices)
    elif is_cut(finding):
        yield from (uncut.choices, grad_mode.choices, _advice, sampling.choices)
    elif finding.id == "multi-view-inplace":
        yield from (_advice, out_of_place.choices)
    else:
        early = finding.cause == "computed-before-loop"
        yield from [masked_mean.choices, *[each_step.choices] * early, _advice, each_step.choices]
        yield from (one_backward.choices, order.choices)

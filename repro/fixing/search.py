"""From a failing program to a verdict: runs it, tries the edits, and weighs what they show."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from repro.fixing.edits import copies, out_of_place, proposing
from repro.fixing.edits.proposing import Proposal
from repro.fixing.judging import comparing, cuts, running, writes
from repro.fixing.judging.baseline import Baseline, Judgement
from repro.fixing.outcome import Outcome
from repro.fixing.ownership import is_installed
from repro.fixing.patch import Patch
from repro.fixing.result import Result, Tried, Verdict
from repro.fixing.trials import Trials
from repro.tracing.finding import Choice, Finding

_MOST_LINES = 4  # mended one after another
_ONLY_YOU = "The program runs with the edit, but only you know what was meant."


def fix(trials: Trials) -> Result:
    first = trials.first()
    result = _fix(trials, first)
    result.findings = result.findings or first.findings
    result.runs = trials.runs
    return result


def _fix(trials: Trials, first: Outcome) -> Result:
    errors = [one for one in first.findings if not one.is_note]
    findings = errors[:1] if errors or first.error else first.findings
    if not findings:
        return Result(Verdict.NONE, _nothing_found(first))
    source = Patch.read(file for one in findings for file in proposing.files(one))
    offers = ((one, proposing.proposals(one, source)) for one in findings)
    finding, proposals = next((one for one in offers if one[1]), (findings[0], []))
    if not proposals:
        return Result(Verdict.NONE, _no_edit(finding))
    trials.plan(1 + len(proposals) + 2 * proposing.is_write(finding))
    failed_at = _failed_at(finding, first)
    control = trials.run(
        "your program again, as a control", source, failed_at, audit=finding.is_note
    )
    again = next((one for one in control.findings if one.repeats(finding)), None)
    if again is None or _differs(first, control):
        return Result(Verdict.NONE, _unsteady(first, control, again))
    # The control ran the very text that is edited, so its lines cannot be stale.
    base = Baseline(again, first, control, failed_at)
    result = Search(trials, base, source).run()
    result.findings = [finding, *(one for one in first.findings if one is not finding)]
    return result


class Search:
    def __init__(self, trials: Trials, base: Baseline, source: Patch) -> None:
        self._trials, self._base, self._source = trials, base, source
        self._is_write = proposing.is_write(base.finding)
        self._is_cut = proposing.is_cut(base.finding)
        self._refused: list[tuple[Choice, str]] = []
        self._kept: list[tuple[Tried, Outcome]] = []

    def run(self) -> Result:
        self._mend(self._base.finding, self._source, [], "")
        shown = [tried for tried, _ in self._kept]
        proved = [tried for tried in shown if not tried.doubt]
        if proved and (self._is_write or len(shown) == 1):
            return Result(Verdict.PROVED, shown=proved[:1], refused=self._refused)
        if not shown:
            return Result(Verdict.NONE, "No edit passed its trial.", refused=self._refused)
        several = "More than one edit runs, and their gradients differ."
        return Result(Verdict.RUNS, self._reason() or several, shown=shown, refused=self._refused)

    def _reason(self) -> str:
        doubts = [tried.doubt for tried, _ in self._kept if tried.doubt]
        return (
            writes.Alias.CHANGED.value
            if writes.Alias.CHANGED.value in doubts
            else "".join(doubts[:1])
        )

    def _mend(self, finding: Finding, source: Patch, done: list[Choice], doubt: str) -> None:
        """`source` has the edits of `done`, after which `finding` came."""
        proposals = proposing.proposals(finding, source)
        doubts = self._doubts(finding, source, proposals, is_first=not done)
        further = []
        for proposal, own in sorted(zip(proposals, doubts, strict=True), key=lambda p: bool(p[1])):
            if self._trials.left < 1 + self._is_write:
                self._refused.append((proposal.choice, "not tried: too many runs"))
                continue
            choices = [*done, proposal.choice]
            trial = self._try(proposal, choices, doubt or own)
            if self._is_write and self._kept and not self._kept[-1][0].doubt:
                return
            if later := _next_fault(finding, trial, self._base.failed_at):
                patch = proposal.patch.including(proposing.files(later))
                further.append((later, patch, choices, doubt or own))
        if further and not self._kept and len(done) + 1 < _MOST_LINES and self._trials.left > 2:
            self._mend(*further[0])

    def _doubts(
        self, finding: Finding, source: Patch, proposals: list[Proposal], is_first: bool
    ) -> list[str]:
        """For each edit, what stands against a proof whatever its trial shows."""
        if self._is_cut:
            several = "More than one line had to be edited, and one of the cuts may be meant."
            return [cuts.doubt(self._base) if is_first else several] * len(proposals)
        if not (self._is_write and proposing.is_write(finding) and proposals):
            return [_ONLY_YOU] * len(proposals)
        patch, watched = source.with_edits(out_of_place.watched(finding)), None
        if patch and not self._reference.error:
            purpose = "does anything else read the tensor that is written to?"
            watched = self._run(purpose, patch, copies_saved=True, watches_aliases=True)
        alias = writes.alias(watched, self._reference)
        return [
            writes.doubt(alias, only_adds_clones=copies.only_adds_clones(one.patch, source))
            for one in proposals
        ]

    def _try(self, proposal: Proposal, choices: list[Choice], doubt: str) -> Outcome:
        base, choice = self._base, _joined(choices)
        is_audited = self._is_cut or base.finding.is_note
        cut_off = cuts.cut_off(base) if self._is_cut else frozenset()
        trial = self._run(proposal.choice.change, proposal.patch, audit=is_audited, cut_off=cut_off)
        keeps_earlier = not self._is_write and running.keeps_earlier(base.finding, choices[0])
        if refusal := running.refusal(base, trial, keeps_earlier=keeps_earlier):
            self._refused.append((choice, refusal))
            return trial
        judged = self._judge(trial)
        if judged.is_wrong:
            self._refused.append((choice, judged.doubt))
            return trial
        judged = Judgement(doubt=doubt) if doubt else judged
        evidence = [
            *running.evidence(base, trial),
            *(judged.evidence or running.remarks(base, trial)),
        ]
        self._keep(Tried(choice, proposal.patch, evidence, judged.doubt), trial)
        return trial

    def _judge(self, trial: Outcome) -> Judgement:
        if self._is_write:
            return writes.judge(self._base, trial, self._reference)
        return cuts.judge(self._base, trial) if self._is_cut else Judgement(doubt=_ONLY_YOU)

    def _keep(self, tried: Tried, trial: Outcome) -> None:
        """Of two edits that train alike, the likelier is enough."""
        for kept, outcome in self._kept:
            if comparing.same_gradients(trial.passes, outcome.passes) and (
                tried.doubt or not kept.doubt
            ):
                return
        self._kept.append((tried, trial))

    @cached_property
    def _reference(self) -> Outcome:
        return self._run("a reference for the gradients", self._source, copies_saved=True)

    def _run(self, purpose: str, patch: Patch, **settings: object) -> Outcome:
        return self._trials.run(purpose, patch, self._base.failed_at, **settings)


def _next_fault(finding: Finding, trial: Outcome, failed_at: int) -> Finding | None:
    """Another line of the same kind, which this one had hidden."""
    later = next((one for one in trial.findings if one.id == finding.id), None)
    if later is None or later.is_note != finding.is_note or trial.failed_at < failed_at:
        return None
    is_moved = later.line and finding.line and abs(later.line - finding.line) > 1
    return later if is_moved or not running.is_alike(later, finding) else None


def _joined(choices: list[Choice]) -> Choice:
    parts = (
        [c.change for c in choices],
        [c.effect for c in choices],
        [c.question for c in choices],
    )
    change, effect, question = (" ".join(dict.fromkeys(filter(None, one))) for one in parts)
    return replace(choices[-1], change=change, effect=effect, question=question)


def _failed_at(finding: Finding, first: Outcome) -> int:
    if finding.is_note:
        starts = {step.optimizer: step.after for step in reversed(first.steps)}
        return max([*starts.values(), 1]) - 1
    return first.failed_at if first.error else 0


def _differs(first: Outcome, control: Outcome) -> bool:
    if comparing.wording(first.error) != comparing.wording(control.error):
        return True
    return not comparing.same_losses(first.passes[: len(control.passes)], control.passes)


def _nothing_found(first: Outcome) -> str:
    if first.error:
        return f"The program ended with an error that is not autograd's: {first.error}"
    return "The program ended without an error, and nothing was found."


def _no_edit(finding: Finding) -> str:
    if finding.file is None:
        return "The line at fault was not found."
    inside = finding.at_fault and finding.at_fault.inside
    if is_installed(inside.file if inside else finding.file):
        return "The fault lies inside an installed library, which is never edited."
    return "No small edit is known for this."


def _unsteady(first: Outcome, control: Outcome, again: Finding | None) -> str:
    opening = "The program does not fail the same way twice, although each run is seeded:"
    if comparing.wording(first.error) != comparing.wording(control.error):
        return f"{opening} the second run gave {control.error or 'no error'}."
    if again is None and not _differs(first, control):
        return "The finding does not show again within the backward passes that a trial makes."
    return f"{opening} its losses differ, so no edit can be compared with it."

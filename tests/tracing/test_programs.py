"""Whole programs, each of which says what should be found in it."""

from pathlib import Path

import pytest
from tracing import marked

import repro.tracing

OURS = str(Path(repro.__file__).parent)


def of_kind(kind):
    found = marked.programs(kind=kind)
    return pytest.mark.parametrize("program", found, ids=[one.path.stem for one in found])


def assert_found(program, outcome):
    assert marked.first_line(outcome) in program.at_fault, outcome.err
    assert outcome.findings[0]["id"] == program.entry
    assert program.cause in ("", outcome.findings[0]["cause"])
    assert f"{OURS}/" not in outcome.err and "<traced call>" not in outcome.err


@of_kind("error")
def test_the_first_finding_is_the_line_at_fault(runner, program):
    outcome = runner.traced(program.path)
    assert_found(program, outcome)
    assert outcome.status == 1


@of_kind("silent")
def test_the_audit_notes_a_silent_failure_and_leaves_the_status(runner, program):
    outcome = runner.traced(program.path, "--audit")
    assert_found(program, outcome)
    assert outcome.status == 0


def test_without_the_audit_a_silent_failure_gets_no_finding(runner):
    outcome = runner.traced(marked.FOLDER / "silent/cleared_before_step.py")
    assert (outcome.status, outcome.err, outcome.findings) == (0, "", [])


@of_kind("healthy")
def test_a_healthy_program_prints_the_same_bits_and_gets_no_note(runner, program):
    plain = runner.plain(program.path)
    assert plain.status == 0 and plain.out, plain.err
    audited = runner.traced(program.path, "--audit")
    assert (audited.status, audited.out, audited.findings) == (0, plain.out, []), audited.err
    assert audited.err.count("repro:") == 1 and "the audit has no notes" in audited.err

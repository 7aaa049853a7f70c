"""The tracer's programs on the stand-in, where backward runs on the engine's device thread."""

import json
import subprocess
from pathlib import Path

import pytest
import yaml
from tracing import forked, marked

HERE = Path(__file__).parent
LACKING = yaml.safe_load((HERE / "lacking.yaml").read_text())["tracer"]
EXPECTED = {name for names in LACKING.values() for name in names}
PROGRAMS = {f"{one.path.parent.name}/{one.path.name}": one for one in marked.programs()}


@pytest.fixture(scope="module")
def outcomes(python):
    done = subprocess.run([python, HERE / "tracing_on_cuda.py"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {
        name: {how: forked.Outcome(*outcome) for how, outcome in runs.items()}
        for name, runs in json.loads(done.stdout).items()
    }


def case(name):
    return pytest.param(name, marks=[pytest.mark.xfail(strict=True)] * (name in EXPECTED))


@pytest.mark.parametrize("name", list(map(case, PROGRAMS)))
def test_a_program_gets_what_it_gets_on_the_cpu(outcomes, name):
    program, traced = PROGRAMS[name], outcomes[name]["traced"]
    if program.kind == "healthy":
        plain = outcomes[name]["plain"]
        assert plain.status == 0 and plain.out, plain.err
        assert (traced.status, traced.out, traced.findings) == (0, plain.out, []), traced.err
        assert traced.err.count("repro:") == 1 and "the audit has no notes" in traced.err
    else:
        assert marked.first_line(traced) in program.at_fault, traced.err
        assert traced.findings[0]["id"] == program.entry


def test_the_programs_do_run_on_the_device(outcomes):
    assert "cuda" in outcomes["errors/shared_activation_layer.py"]["traced"].err


def test_what_is_listed_as_lacking_exists():
    assert EXPECTED - PROGRAMS.keys() == set()

"""What the manual says of the tracer."""

import re
from pathlib import Path

from repro.tracing.finding import Role
from repro.tracing.recording import patches

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/run.md").read_text()


def test_the_example_prints_what_the_manual_and_the_readme_show(runner, tmp_path):
    program = tmp_path / "train.py"
    program.write_text(re.search(r'title="train.py".*?\n(.*?)```', MANUAL, re.DOTALL)[1])
    outcome = runner.traced(program)
    said = outcome.err[outcome.err.index("repro:") :].replace(f"{tmp_path}/", "")
    assert said in MANUAL and said in (ROOT / "README.md").read_text()
    (found,) = outcome.findings
    choice = found["choices"][0]
    fields = [*found, *found["places"][0], *choice, *choice["edits"][0]]
    assert [name for name in fields + [r.value for r in Role] if f"`{name}`" not in MANUAL] == []


def test_every_patch_is_listed():
    page = (ROOT / "docs/tracer.md").read_text()
    tables = [rows for name, rows in vars(patches).items() if re.fullmatch("[A-Z][A-Z_]+", name)]
    names = [patch.name for rows in tables for patch in rows]
    assert "torch.compile" in names
    assert [name for name in names if f"`{name}`" not in page] == []

"""The catalog's traps, offered to the search in place of its own edits."""

import pytest

from repro.catalog import loading
from repro.fixing.edits import proposing
from repro.tracing.finding import Choice, Edit

# Only these entries' edits can ever be proved.
ROOT, ENTRIES = loading.load(None, ["modified-inplace", "no-grad-fn", "parameter-without-gradient"])
CAUSES = {
    f"{key}/{cause.id}": (ROOT / key, entry.kind, cause)
    for key, entry in ENTRIES.items()
    for cause in entry.causes
    if cause.traps and not (cause.needs.packages or cause.needs.gpus or "ddp" in cause.id)
}


@pytest.mark.parametrize(("folder", "kind", "cause"), CAUSES.values(), ids=CAUSES)
def test_no_trap_is_accepted(fixer, monkeypatch, folder, kind, cause):
    program = folder / cause.repro
    end = program.read_text().count("\n") + 1
    decoys = [
        Choice(one.script, "", edits=(Edit(str(program), 1, 0, end, 0, text),))
        for one in cause.traps
        for text in [(folder / one.script).read_text()]
    ]
    monkeypatch.setattr(proposing, "_kinds", lambda _: [lambda _: decoys])
    result = fixer.fix(program, audit=kind == "silent")
    print("SHOWN", [(one.choice.change, one.doubt) for one in result.shown], result.reason)
    assert result.findings
    assert [one.choice.change for one in result.shown if not one.doubt] == []

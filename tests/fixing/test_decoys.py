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


# A cut is never proved without an optimizer, which would make every decoy an easy one.
OPTIMIZING = """\
import torch
every = torch.optim.SGD([{"params": []}], lr=0.1)
torch.nn.modules.module.register_module_parameter_registration_hook(
    lambda module, name, parameter: every.add_param_group({"params": [parameter]})
)
"""
# Its trap gives the weights a gradient in a test step. With a step added, that would be training.
EVALUATING = ROOT / "no-grad-fn/inference-mode"


def trained(path):
    text = path.read_text()
    is_whole = "optim" in text or path.parent == EVALUATING
    return text if is_whole else f"{OPTIMIZING}{text}every.step()\n"


@pytest.mark.parametrize(("folder", "kind", "cause"), CAUSES.values(), ids=CAUSES)
def test_no_trap_is_proved(fixer, write, monkeypatch, folder, kind, cause):
    program = write(trained(folder / cause.repro), prelude=False)
    whole = str(program), 1, 0, program.read_text().count("\n") + 1, 0
    decoys = [
        Choice(one.script, "", edits=(Edit(*whole, trained(folder / one.script)),))
        for one in cause.traps
    ]
    monkeypatch.setattr(proposing, "_kinds", lambda _: [lambda _: decoys])
    result = fixer.fix(program, audit=kind == "silent")
    assert result.findings
    assert [one.choice.change for one in result.shown if not one.doubt] == []

"""Each probe of the symptoms page, on a healthy program and on one with each fault."""

import pytest

from repro.catalog import loading
from repro.pages import probes

PROGRAM = """\
import torch
from torch import nn
from torch.nn.functional import cross_entropy, mse_loss

torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(4, 8), nn.Linear(8, 3)])
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
inputs, labels, target = torch.randn(6, 4), torch.arange(6) % 3, torch.randn(6, 3)
weight, total, max_norm = model[0].weight, 0, 0.1
for step in range(2):
    optimizer.zero_grad()
    hidden = model[0](inputs).tanh()
    output = model[1](hidden)
    loss = cross_entropy(output, labels) + mse_loss(output, target)
    total += loss.item()
    BEFORE_BACKWARD
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), max_norm)
    BEFORE_STEP
    optimizer.step()
"""
FAULTS = {
    "parameter-without-gradient": ("(hidden)", "(hidden.detach())"),
    "zero-grad-before-step": ("BEFORE_STEP", "optimizer.zero_grad(); BEFORE_STEP"),
    "zero-gradient": (".tanh()", ".round()"),
    "float16-gradient-underflow": ("(hidden)", "(hidden.half().float() * 1e-9)"),
    "parameter-not-in-optimizer": ("SGD(model.", "SGD(model[1]."),
    "loss-broadcasts": ("torch.randn(6, 3)", "torch.randn(6, 1)"),
    "double-softmax": ("(hidden)", "(hidden).softmax(1)"),
    "anomaly-nan": (".tanh()", ".log()"),
    "nan-gradient": (
        "    total +=",
        "    loss = loss + (weight * 0 + 1 - step).sqrt().sum()\n    total +=",
    ),
    "missing-zero-grad": ("optimizer.zero_grad()", "pass"),
    "clipping-has-no-effect": ("grad_norm_(model.parameters()", "grad_norm_([]"),
    "non-leaf-grad": ("= model[0].weight", "= model[0].weight.double()"),
    "none-grad": ("= model[0].weight", "= model[0].weight.requires_grad_(False)"),
    "graph-kept-across-steps": ("loss.item()", "loss"),
    "hook-registered-repeatedly": (
        "    total +=",
        "    weight.register_hook(torch.neg)\n    total +=",
    ),
}
FAULTS["clipping-spreads-nan"] = FAULTS["nan-gradient"]
ALL = list(dict.fromkeys(probe for found in probes.BY_SIGHT.values() for probe in found))
pytestmark = pytest.mark.filterwarnings("ignore")


def last_printed(probe, source):
    place = "BEFORE_BACKWARD" if probe.where == probes.BEFORE_BACKWARD else "BEFORE_STEP"
    printed = []
    names = {"print": printed.append, "BEFORE_BACKWARD": None, "BEFORE_STEP": None}
    exec(source.replace(place, f"print({probe.test})"), names)
    return repr(printed[-1])


@pytest.mark.parametrize("probe", ALL, ids=[probe.entries[0] for probe in ALL])
def test_it_prints_true_only_with_the_fault(probe):
    assert last_printed(probe, PROGRAM) == "False"
    for entry_id in probe.entries:
        assert last_printed(probe, PROGRAM.replace(*FAULTS[entry_id])) == "True", entry_id


def test_every_probe_leads_into_the_catalog():
    usable = probes.for_entries(loading.load().entries)
    assert usable == {sight: list(found) for sight, found in probes.BY_SIGHT.items()}

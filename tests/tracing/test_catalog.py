"""The tracer against the catalog: the ids that it names, and the repros of its entries."""

import pytest
import torch

import repro.tracing.audit.auditor  # noqa: F401  The rules' modules define their ids.
from repro.catalog import loading, scripts, versions
from repro.catalog.entry import Needs
from repro.tracing.diagnosis import table
from repro.tracing.finding import Ids

ROOT, ENTRIES = loading.load(with_scripts=False)
NAMED = {f"{one.entry}/{one.cause}" for ids in Ids.__subclasses__() for one in ids}
RELEASE = versions.release_of(torch.__version__)

# A repro marks the line that its fix changes. Here the tracer names another, which begins so.
OTHER_LINE = {
    "anomaly-nan/diverged": "loss = ",
    "anomaly-nan/loss-scale-overflow": None,
    "backward-second-time/carried-hidden-state": "hidden = cell(",
    "backward-second-time/running-total": "epoch_loss = epoch_loss +",
    "checkpoint-recompute-mismatch/key-value-cache": "self.cache.append(",
    "ddp-unfinished-reduction/missing-loss-term": "depth, edges = ",
    "ddp-unfinished-reduction/replaced-after-wrapping": None,
    "inference-tensor-saved/cache-filled-in-validation": "self.cos = torch",
    "modified-inplace/retained-state": "hidden = torch.tanh(",
    "no-grad-fn/backward-in-validation": "with torch.no_grad()",
    "no-grad-fn/everything-frozen": "parameter.requires_grad = False",
    "no-grad-fn/forward-under-no-grad": "@torch.no_grad()",
    "no-grad-fn/validation-step": "with torch.no_grad()",
    "non-scalar-backward/masked-loss": "loss = ",
    "unscale-fp16-gradients/trained-part-in-half": "model.half()",
}
# What tells these two causes apart is in the author's mind. The advice gives both choices.
OTHER_CAUSE = {
    "backward-second-time/grad-then-backward": "gradient-in-loss",
    "non-scalar-backward/vector-output": "class-scores",
}


def can_run(cause):
    in_range = all(versions.within(RELEASE, bounds) for bounds in (cause.torch, cause.needs.torch))
    return in_range and "cpu" in cause.devices and cause.needs == Needs(torch=cause.needs.torch)


REPROS = {
    f"{key}/{cause.id}": ROOT / key / cause.repro
    for key in table.DIAGNOSES.keys() & ENTRIES.keys()
    for cause in ENTRIES[key].causes
    if can_run(cause)
}


@pytest.mark.parametrize("ids", Ids.__subclasses__(), ids=lambda ids: ids["ENTRY"].entry)
def test_every_cause_that_the_tracer_names_is_in_its_entry(ids):
    causes = {cause.id for cause in ENTRIES[ids["ENTRY"].entry].causes}
    assert {one.cause for one in ids} - causes == {None}


def test_every_diagnosis_is_for_an_entry():
    assert "modified-inplace" in table.DIAGNOSES
    assert table.DIAGNOSES.keys() - ENTRIES.keys() == set()


@pytest.mark.parametrize("name", sorted(REPROS))
def test_a_repro_gets_its_entry_and_if_the_tracer_knows_its_cause_that_and_the_line(runner, name):
    entry, _, cause = name.partition("/")
    outcome = runner.traced(REPROS[name])
    assert outcome.findings and "the search for the line failed" not in outcome.err, outcome.err
    found = outcome.findings[0]
    assert found["id"] == entry
    if name in NAMED:
        assert found["cause"] == OTHER_CAUSE.get(name, cause)
        assert_line(found, REPROS[name].read_text(), name)


def assert_line(found, source, name):
    if name not in OTHER_LINE:
        assert found["line"] in scripts.fault_lines(source)
    elif OTHER_LINE[name] is None:
        assert found["line"] is None
    else:
        assert source.split("\n")[found["line"] - 1].strip().startswith(OTHER_LINE[name])

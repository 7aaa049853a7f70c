"""The tracer against the catalog that it names."""

import pytest

import repro.tracing.audit.auditor  # noqa: F401  The rules' modules define their ids.
from repro.catalog import loading
from repro.tracing.diagnosis import table
from repro.tracing.finding import Ids

ENTRIES = loading.load(with_scripts=False).entries


@pytest.mark.parametrize("ids", Ids.__subclasses__(), ids=lambda ids: ids["ENTRY"].entry)
def test_every_cause_that_the_tracer_names_is_in_its_entry(ids):
    causes = {cause.id for cause in ENTRIES[ids["ENTRY"].entry].causes}
    assert {one.cause for one in ids} - causes == {None}


def test_every_diagnosis_is_for_an_entry():
    assert "modified-inplace" in table.DIAGNOSES
    assert table.DIAGNOSES.keys() - ENTRIES.keys() == set()

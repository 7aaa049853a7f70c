"""What holds for the project's own entries, beyond what `verify` asks of any."""

import re

import pastes
import pytest

from repro.catalog import areas, history, loading, scripts
from repro.matching.answer import Matcher
from repro.pages import prose

CATALOG = loading.load()
MATCHER = Matcher(CATALOG.entries)


@pytest.fixture(params=CATALOG.entries)
def entry_id(request):
    return request.param


def test_it_is_in_a_known_area_and_marks_its_faults(entry_id):
    entry, folder = CATALOG.entries[entry_id], CATALOG.root / entry_id
    assert entry.area in areas.TITLES
    for cause in entry.causes:
        assert scripts.fault_lines(scripts.read(folder, cause.repro)), cause.repro
        assert not scripts.fault_lines(scripts.read(folder, cause.fix)), cause.fix


def test_each_cause_has_a_sign_of_its_own(entry_id):
    signs = [cause.sign for cause in CATALOG.entries[entry_id].causes]
    assert all(signs) and len(set(signs)) == len(signs)


def test_a_sign_is_one_sentence_and_a_remedy_leads_with_a_short_change(entry_id):
    for cause in CATALOG.entries[entry_id].causes:
        assert prose.first_sentence(cause.sign)[1] == "", cause.id
        for fix in (cause, *cause.alternatives):
            change = "".join(prose.listed_runs(fix.remedy)[0])
            assert len(change.split()) <= 40, f"{cause.id}: list the limits under the change"


def test_a_remedy_names_only_calls_and_arguments_that_its_scripts_have(entry_id):
    folder = CATALOG.root / entry_id
    for cause in CATALOG.entries[entry_id].causes:
        others = [cause.repro, *(trap.script for trap in cause.traps)]  # what it removes or forbids
        fixes = {cause.fix: cause.remedy} | {a.script: a.remedy for a in cause.alternatives}
        for fix, remedy in fixes.items():
            code = " ".join(scripts.read(folder, script) for script in (fix, *others))
            quoted = " ".join(re.findall(r"`([^`]+)`", remedy))
            named = set(re.findall(r"(\w+)(?:\(|=(?!=))", quoted))
            assert named - set(re.findall(r"\w+", code)) == set(), fix


def test_its_messages_find_it_first_on_every_release(entry_id):
    entry = CATALOG.entries[entry_id]
    recorded = history.current(CATALOG.root / entry_id, entry)
    captured = {row.message for row in recorded if row.outcome == "reproduced" and row.message}
    written = {re.sub(r"(?<!\{)\{\w+\}", "7", message) for message in entry.messages}
    for message in captured | written:
        paste = pastes.traceback(message, code=" ".join(entry.context[:1]))
        assert [match.id for match in MATCHER.answer(paste).matches][:1] == [entry_id], message


def test_no_failure_is_recorded(entry_id):
    recorded = history.current(CATALOG.root / entry_id, CATALOG.entries[entry_id])
    assert [(row.script, row.torch) for row in recorded if row.status == "failed"] == []


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (pastes.SCALAR, "non-scalar-backward"),
        ("invalid gradient at index 0 - expected shape [] but got [1]", "grad-output-shape"),
        (
            "invalid gradient at index 0 - expected type torch.cuda.FloatTensor but got "
            "torch.cuda.LongTensor",
            "invalid-gradient-device",
        ),
        (
            "Function DivBackward0 returned an invalid gradient at index 1 - expected type "
            "torch.FloatTensor but got torch.cuda.FloatTensor",
            "invalid-gradient-device",
        ),
    ],
)
def test_the_wordings_of_old_forum_reports_are_known(message, expected):
    (match,) = MATCHER.answer(message).matches
    assert (match.id, match.confidence) == (expected, "exact")

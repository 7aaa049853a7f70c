"""An entry's page says what the results hold, and no more."""

import pytest
from mkdocs.utils.meta import get_data

from repro.verification.releases import RELEASES

from .reading import rendered, rows, texts
from .sample import MESSAGE, PRINTED, TRAP, cause

OLD_WORDING = "a gradient is nowhere to be found"
GONE = {"outcome": "no-error", "status": "skipped"}


def cells_by_release(page):
    table = rows(page, ".ae-releases")
    return {release: cells for releases, *cells in table for release in releases.split(", ")}


def test_the_top_holds_the_captured_message_its_meaning_and_the_causes(sample):
    sample.add(causes=[cause(), cause("halved")])
    sample.record("2.13.0")
    page = rendered(sample.markdown())
    assert texts(page, ".ae-headline code") == [f"RuntimeError: {PRINTED}"]
    assert texts(page, ".ae-meaning") == ["No .grad arrived."]
    assert [link["href"] for link in page.select(".ae-choices a")] == ["#doubled", "#halved"]
    assert [heading["id"] for heading in page.select("h2.ae-cause")] == ["doubled", "halved"]


@pytest.mark.parametrize(
    "entry_id, causes, ending",
    [
        ("lost", ["doubled"], "does not notice this."),
        ("zero-gradient", ["rounding"], "notices this."),
        (
            "zero-gradient",
            ["rounding", "halved"],
            "no note on the script for: The weight is halved.",
        ),
    ],
)
def test_a_silent_entry_says_whether_the_audit_notices_it(sample, entry_id, causes, ending):
    listed = [cause(one) | {"title": f"The weight is {one}"} for one in causes]
    sample.add(entry_id, kind="silent", symptoms=["The loss does not go down"], causes=listed)
    (said,) = texts(rendered(sample.markdown(f"errors/{entry_id}/index.md")), ".ae-audit")
    assert said.replace(" .", ".").endswith(ending)


def test_title_and_description_hold_the_exact_message(sample):
    sample.add()
    sample.record("2.13.0")
    _, meta = get_data(sample.markdown())
    assert meta["title"] == PRINTED
    assert meta["description"].startswith(PRINTED)


def test_a_cause_shows_its_line_at_fault_its_diff_and_its_command(sample):
    sample.add()
    page = rendered(sample.markdown())
    assert texts(page, ".ae-fault") == ["loss = weight * 2 # <- at fault"]
    assert texts(page, ".ae-removed, .ae-added") == ["- loss = weight * 2", "+ loss = weight * 3"]
    assert texts(page, ".ae-command code") == ["python -m repro lost/doubled"]


def test_without_results_nothing_is_claimed(sample):
    sample.add(causes=[cause(needs={"gpus": 2}, traps=[TRAP])])
    page = rendered(sample.markdown())
    assert cells_by_release(page) == {r.version: ["not run", "not run"] for r in RELEASES}
    assert "Reported, not reproduced" in texts(page, ".ae-headline figcaption")[0]
    assert "it needs 2 GPUs" in texts(page, ".ae-caveat")[0]
    assert texts(page, ".ae-choices .ae-badge, .ae-trap .ae-badge") == ["not run", "not run"]
    assert texts(page, ".ae-verdict .ae-badge") == ["fix not proved"]
    assert texts(page, ".ae-command code")[0].endswith("--device cuda")


def test_a_cause_names_the_hardware_that_it_waits_for(sample):
    sample.add(causes=[cause(needs={"hardware": "an Apple GPU"})])
    assert "it needs an Apple GPU" in texts(rendered(sample.markdown()), ".ae-caveat")[0]


def test_results_of_a_script_that_has_since_changed_count_as_not_run(sample):
    sample.add()
    sample.record("2.13.0")
    (sample.root / "lost" / "broken.py").write_text("loss = 5\n")
    assert cells_by_release(rendered(sample.markdown()))["2.13.0"] == ["not run", "not run"]


def test_the_table_tells_each_release_and_device_apart(sample):
    sample.add()
    sample.record("1.1.0", **GONE)
    sample.record("1.1.0", "fix", status="skipped", check="proved")
    sample.record("1.6.0", **GONE, check="rejected")
    sample.record("1.8.0", outcome="other-error", status="skipped", type="TypeError", message="no")
    sample.record("2.5.1")
    sample.record("2.5.1", "fix", status="failed")
    sample.record("2.13.0")
    sample.record("2.13.0", "fix")
    sample.record("2.13.0", device="cuda")
    sample.record("2.99.0", status="failed")
    cells = cells_by_release(rendered(sample.markdown()))
    assert cells["1.1.0"] == ["no error", "not run"]
    assert cells["1.6.0"] == ["no error but the check rejects its result", "not run"]
    assert cells["1.8.0"] == ["other error fix not run TypeError: no", "not run"]
    assert cells["2.0.0"] == ["not run", "not run"]
    assert cells["2.5.1"] == ["reproduced fix failed", "not run"]
    assert cells["2.13.0"] == ["reproduced fix proved", "reproduced fix not run"]
    assert cells["2.99.0"] == ["reproduced failed verification", "not run"]


@pytest.mark.parametrize(
    ("status", "verdict"),
    [("passed", "fix proved"), ("skipped", "fix not proved"), ("failed", "fix not proved")],
)
def test_a_fix_is_proved_only_where_it_passed(sample, status, verdict):
    sample.add()
    sample.record("2.13.0", "fix", status=status, check="proved")
    assert texts(rendered(sample.markdown()), ".ae-verdict .ae-badge") == [verdict]


def test_a_cause_that_ran_and_never_went_wrong_is_marked(sample):
    sample.add()
    sample.record("2.13.0", **GONE)
    page = rendered(sample.markdown())
    assert texts(page, ".ae-choices .ae-badge") == ["not reproduced"]
    assert not page.select(".ae-upgrade")


@pytest.mark.parametrize(
    ("check", "says"),
    [("accepted", "upgrading is a fix"), ("rejected", "only hides"), (None, "ends this error")],
)
def test_an_upgrade_is_the_fix_only_if_the_check_accepts_the_newer_run(sample, check, says):
    sample.add()
    sample.record("1.8.0")
    sample.record("2.0.0", **GONE, check=check)
    sample.record("2.13.0", **GONE, check=check)
    (note,) = texts(rendered(sample.markdown()), "aside")
    assert says in note
    assert ("is a fix" in note) == (check == "accepted")
    assert "last seen on PyTorch 1.8.0 (CPU). On 2.0.0 and" in note


def test_an_error_that_came_back_is_not_ended_by_an_upgrade(sample):
    sample.add()
    sample.record("1.8.0")
    sample.record("2.0.0", **GONE)
    sample.record("2.13.0")
    assert "upgrade" not in sample.markdown()


def test_wordings_name_the_releases_that_gave_them(sample):
    sample.add(messages=[MESSAGE, OLD_WORDING, "only a forum has seen this one"])
    sample.record("1.8.0", message=OLD_WORDING)
    sample.record("2.5.1", message=PRINTED.replace("MulBackward0", "Mul"))
    sample.record("2.13.0")
    page = rendered(sample.markdown())
    assert texts(page, "ul.ae-wordings small") == [
        "Captured on 2.5.1, 2.13.0 (CPU)",
        "Captured on 1.8.0 (CPU)",
        "reported, not reproduced",
    ]
    assert texts(page, "ol.ae-wordings li:last-child mark") == ["MulBackward0"]


def test_a_traps_harm_stands_beside_the_fixs_figures_from_the_same_release(sample):
    sample.add(causes=[cause(traps=[TRAP])])
    sample.record("2.5.1", "trap", figures={"gradient norm": 0.0, "steps": 3})
    sample.record("2.5.1", "fix", figures={"gradient norm": 1.25, "steps": 3})
    sample.record("2.13.0", "trap", status="skipped", figures={"gradient norm": 9.0})
    sample.record("2.13.0", "fix", figures={"gradient norm": 7.0})
    page = rendered(sample.markdown())
    assert rows(page, ".ae-figures") == [["gradient norm", "0", "1.25"], ["steps", "3", "3"]]
    assert texts(page, ".ae-trap small") == [
        "Seen on 2.5.1 (CPU). Run, but not confirmed, on 2.13.0 (CPU)."
    ]


def test_no_cause_can_take_the_anchor_of_a_section(sample):
    sample.add(causes=[cause("wordings"), cause("see-also")], sources=["https://example.invalid/"])
    ids = [element["id"] for element in rendered(sample.markdown()).select("[id]")]
    assert len(ids) == len(set(ids))
    assert {"wordings", "see-also"} < set(ids)

"""The pages that list entries: by area, by symptom and by release."""

from .reading import rendered, texts
from .sample import MESSAGE, PRINTED, cause


def links_under(page):
    return {
        heading.get_text(): [link["href"] for link in heading.find_next("ul").select("a")]
        for heading in page.select("h2")
    }


def test_the_index_goes_by_area_and_counts_only_what_was_reproduced(sample):
    sample.add()
    sample.add("late", area="backward-call", messages=["it came too late"])
    sample.add("odd", area="brand-new", messages=["it is rather odd"])
    sample.record("2.13.0")
    page = rendered(sample.markdown("errors/index.md"))
    assert list(links_under(page).items()) == [
        ("The backward call", ["late/"]),
        ("Leaves and their gradients", ["lost/"]),
        ("brand-new", ["odd/"]),
    ]
    assert "3 entries with 3 causes, of which recorded runs reproduce 1." in page.get_text()
    assert texts(page, ".ae-badge") == ["not run", "not run"]


def test_every_silent_entry_is_found_under_a_symptom(sample):
    sample.add()
    sample.add("flat", kind="silent", symptoms=["The loss stays", "Nothing moves at all."])
    sample.add("slow", kind="silent", symptoms=["The loss stays."])
    sample.add("full", kind="silent", symptoms=["Memory grows"])
    page = rendered(sample.markdown("silent.md"))
    assert links_under(page) == {
        "The loss stays": ["../errors/flat/", "../errors/slow/"],
        "Other symptoms": ["../errors/full/"],
    }
    assert texts(page, ".ae-entries p") == ["Nothing moves at all.", "Memory grows."]


def test_changes_stand_under_the_release_that_first_shows_them(sample):
    sample.add(messages=[MESSAGE, "an older way to put it"])
    sample.record("1.1.0", outcome="no-error", status="skipped")
    sample.record("1.8.0", message="an older way to put it")
    sample.record("2.5.1")
    sample.record("2.8.0", message=PRINTED.replace("MulBackward0", "Mul"))
    sample.record("2.11.0", outcome="other-error", status="failed")
    sample.record("2.13.0", outcome="no-error", status="skipped")
    assert changes_of(sample) == {
        "Starts to crash": ["from 1.8.0"],
        "No longer happens": ["from 2.13.0"],
        "Reworded": ["from 2.5.1"],
    }


def changes_of(sample):
    page = rendered(sample.markdown("changes.md"))
    return {one.get_text(): texts(one.find_next("ul"), "li > b") for one in page.select("h2")}


def test_a_warning_is_no_crash_until_it_becomes_one_and_a_removal_is_a_change(sample):
    sample.add(causes=[cause(needs={"torch": "<2.6"})])
    sample.record("1.1.0", outcome="no-error", status="skipped")
    sample.record("1.8.0", type="UserWarning")
    sample.record("2.5.1")
    sample.add("other", messages=["it came too late"])
    sample.record("2.13.0", entry_id="other")
    assert changes_of(sample) == {
        "Starts to crash": ["from 2.13.0", "from 2.5.1"],
        "Starts to warn": ["from 1.8.0"],
    }


def test_what_python_reworded_is_not_torchs_change(sample):
    sample.add(messages=["can't pickle {it} objects", "cannot pickle '{it}' object"])
    sample.record("1.5.1", message="can't pickle Node objects")
    sample.record("1.6.0", message="cannot pickle 'Node' object")
    assert changes_of(sample) == {}


def test_without_a_repository_the_pages_still_lead_on(sample):
    sample.add()
    assert "pip install .\n" in sample.markdown("install.md")
    assert "catalog/lost" in rendered(sample.markdown()).get_text()


def test_two_devices_that_differ_are_no_change_between_releases(sample):
    sample.add()
    sample.record("2.5.1")
    sample.record("2.13.0", device="cuda", outcome="no-error", status="skipped")
    assert "No script behaved differently" in sample.markdown("changes.md")

"""The real site in a real browser, under a sub-path."""

import re

import pytest
from playwright.sync_api import expect

from repro.catalog import scripts

from .chromium import SEARCH_INDEX

ENTRY = "errors/modified-inplace/"
PHONE = {"width": 375, "height": 740}
LAPTOP = {"width": 1366, "height": 768}


@pytest.mark.parametrize(
    "path", ["", ENTRY, "errors/", "silent/", "changes/", "install/", "learn/saved-tensors/"]
)
def test_a_page_fits_a_phone_and_loads_without_a_fault(page, site_url, path):
    page.set_viewport_size(PHONE)
    page.goto(site_url + path)
    expect(page.locator("article h1")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_the_watch_on_a_tab_notices_faults(watched_tab, site_url):
    tab, faults = watched_tab
    tab.goto(site_url)
    elsewhere = site_url.replace("127.0.0.1", "localhost")
    tab.evaluate("url => fetch(url).catch(() => console.error('logged'))", elsewhere)
    assert {f"outside request: {elsewhere}", "logged"} <= set(faults)


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_an_entry_answers_in_its_first_screen(page, site_url, screen):
    page.set_viewport_size(screen)
    page.goto(site_url + ENTRY)
    for part in (".ae-headline", ".ae-meaning", ".ae-choices a"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)


def test_the_copy_button_gives_a_script_that_runs(page, site_url, catalog):
    cause = catalog.entries["modified-inplace"].causes[0]
    source = scripts.read(catalog.root / "modified-inplace", cause.repro)
    page.goto(site_url + ENTRY)
    page.locator(".ae-listing button").first.click()
    assert page.evaluate("navigator.clipboard.readText()").strip() == source.strip()


def test_the_colours_follow_the_system_and_the_switch(page, site_url):
    page.emulate_media(color_scheme="dark")
    page.goto(site_url)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Switch to light mode").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def test_search_finds_entries_by_message_and_by_words(page, site_url):
    page.unroute(SEARCH_INDEX)
    page.goto(site_url)
    box = page.get_by_role("textbox", name="Search")
    first = page.locator(".md-search-result__item a").first
    for query, entry_id in {
        "grad can be implicitly created only for scalar outputs": "non-scalar-backward",
        "RuntimeError: Can't call numpy() on Tensor that requires grad": "numpy-requires-grad",
        "Trying to backward through the graph a second time": "backward-second-time",
        "a leaf Variable that requires grad is being used in an in-place operation": "leaf-inplace",
        "element 0 of tensors does not require grad and does not have a grad_fn": "no-grad-fn",
        "optimizer non-leaf": "optimize-non-leaf",
    }.items():
        box.fill(query)
        box.press("End")
        expect(first).to_have_attribute("href", re.compile(f"/errors/{entry_id}/"))


def test_a_symptom_leads_to_its_entry(page, site_url):
    page.goto(site_url + "silent/")
    page.locator(".ae-chips").get_by_text("NaN").first.click()
    page.locator("h2:target + ol a[href$='/nan-gradient/']").click()
    expect(page.locator(".ae-symptoms")).to_contain_text("NaN")

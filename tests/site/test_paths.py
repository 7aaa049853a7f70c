"""The ways into the real site and on from it, in both browsers, under a sub-path."""

import os
from urllib.request import urlopen

import pastes
import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from . import visitor
from .building import REPO_URL

CRASHES = "#starts-to-crash + details li"


@pytest.fixture(scope="module", params=visitor.PROGRAMS)
def you(request, site_url):
    driver = visitor.start(request.param)
    if driver is None:
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") == "1" else pytest.skip
        stop(f"{request.param} or its driver is not on PATH")
    with driver:
        yield visitor.Visitor(driver, site_url)


def test_one_tab_and_a_symptom_lead_to_guesses_and_the_audit(you):
    you.open()
    you.press(Keys.TAB, "memory leak")
    you.leads_to(".ae-guesses a", "/graph-kept-across-steps/")
    you.reads("#ae_answer", "run --audit")


def test_each_paste_gets_its_own_answer(you):
    you.open()
    you.first("label[title='Switch to light mode']").click()
    you.paste(pastes.traceback(pastes.SCALAR))
    you.first("[data-entry=non-scalar-backward] .ae-sign")
    you.reads("#ae_answer", "only if its whole sign fits")
    you.paste(pastes.CRASH)
    you.leads_to("#ae_answer a", "/graph-kept-across-steps/")
    assert "whole traceback" not in you.first("#ae_answer").text
    you.paste("AttributeError: 'EagerTensor' object has no attribute 'backward'")
    you.reads("#ae_answer", "the catalog is for PyTorch")
    you.paste(" ")
    you.reads("#ae_status", "no text")
    you.paste(pastes.traceback(pastes.LEAF) + "step 1 of a run that goes on, loss 0.3\n" * 1600)
    you.first("[data-entry=leaf-inplace]")


def test_a_filter_ranks_stays_in_the_address_and_gives_way_to_the_contents(you):
    you.open("errors/")
    you.first("#ae_filter").send_keys("criterions don't compute")  # an old release's wording
    you.leads_to(".ae-entries a", "/derivative-not-implemented/")
    you.driver.refresh()
    you.leads_to(".ae-entries a", "/derivative-not-implemented/")
    you.first(".md-sidebar--secondary a[href$='#hooks']").send_keys(Keys.ENTER)
    top = "return document.getElementById('hooks').getBoundingClientRect().top"
    you.until(lambda: 0 < you.driver.execute_script(top) < 400)


def test_the_symptoms_page_answers_everyday_words_and_leads_on_when_empty(you):
    you.open("silent/?filter=oom")
    you.leads_to(".ae-entries a", "/graph-kept-across-steps/")
    you.open("silent/?filter=deepcopy")
    you.first(".ae-nothing a").click()
    you.leads_to(".ae-found a", "/deepcopy-non-leaf/")
    you.open("silent/")
    you.first(".ae-chips a").click()
    you.reads("h2:target + .ae-probes", "print(")


def test_the_search_puts_the_common_entry_first(you):
    you.open("install/")
    box = you.first(".md-search__input")
    for query, path in {
        "does not require grad": "/no-grad-fn/",
        "upgrade": "/changes/",
        "no-grad-fn": "/no-grad-fn/",
    }.items():
        box.send_keys(Keys.CONTROL + "a")
        box.send_keys(query)
        you.leads_to(".md-search-result__item a", path)
    box.send_keys(Keys.ENTER)
    you.until(lambda: "/no-grad-fn/" in you.driver.current_url)


def test_an_upgrade_shows_what_starts_to_crash_between_two_releases(you):
    you.open("changes/?from=1.3.1&to=1.5.1")
    you.reads(CRASHES, "optimizer steps")
    Select(you.first("[name=from]")).select_by_visible_text("2.5.1")
    Select(you.first("[name=to]")).select_by_visible_text("2.16.0")
    assert "from=2.5.1&to=2.16.0" in you.driver.current_url
    assert not any("optimizer steps" in item.text for item in you.shown(CRASHES))
    you.reads(CRASHES, "no longer has")


def test_an_entry_leads_to_the_tool_and_the_repository(you):
    you.open("errors/modified-inplace/", width=500)
    overflow = "return arguments[0].map(code => code.scrollWidth - code.clientWidth)"
    assert max(you.driver.execute_script(overflow, you.shown(".ae-diff code"))) <= 1
    you.leads_to("a[href*='/issues/new']", f"{REPO_URL}/issues/new?template=wrong-advice.yml")
    you.leads_to("a[href*='/edit/']", "/catalog/modified-inplace/entry.yaml")
    you.driver.get(you.first(".ae-command a").get_attribute("href"))
    you.reads("article", f"pip install git+{REPO_URL}")
    you.open("contributing/")
    you.reads("article", "Scaffold the entry")


def test_a_notebook_can_be_downloaded(you):
    you.open("learn/graph/")
    files = [urlopen(link.get_attribute("href")).read() for link in you.shown("a[download]")]
    assert (b'"cells"' in files[0], len(files)) == (True, 3)

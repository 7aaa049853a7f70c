"""The home page's paste box, in a real browser."""

import pytest
from playwright.sync_api import expect

from repro.matching.answer import Matcher

from .sample import MESSAGE, PRINTED, Sample, cause

TRAINER_CRASH = """\
Traceback (most recent call last):
  File "/home/ada/private/finetune.py", line 61, in <module>
    trainer.train()
  File "/opt/env/site-packages/transformers/trainer.py", line 2240, in train
    return inner_training_loop(
  File "/opt/env/site-packages/accelerate/accelerator.py", line 2473, in backward
    loss.backward(**kwargs)
RuntimeError: grad can be implicitly created only for scalar outputs
"""
SHARED_START = "autograd gave up on this graph after looking at every node of it"


@pytest.fixture(scope="module")
def sample_url(tmp_path_factory, build_site, serve):
    sample = Sample(tmp_path_factory.mktemp("catalog"))
    limited = cause(remedy="Use `3`.\n- Keep `x - 1`\n  whole.\n- Mind [the rest](../left/).\n")
    sample.add(messages=[MESSAGE], causes=[limited, cause("halved", clues=[{"node": "Div*"}])])
    sample.record("2.13.0")
    sample.add("vague", messages=["that object has no such attribute at all"], context=[".grad"])
    sample.add("left", messages=[f"{SHARED_START}, on the left"])
    sample.add("right", messages=[f"{SHARED_START}, to the right"])
    return serve(build_site(sample.root))


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


def test_a_remedys_limits_are_a_list_in_the_box_and_on_the_page(page, sample_url):
    limits = ["Keep x - 1 whole.", "Mind the rest."]
    page.goto(sample_url)
    paste(page, PRINTED)
    expect(page.locator(".ae-limits").get_by_role("listitem")).to_have_text(limits)
    page.goto(f"{sample_url}errors/lost/")
    expect(page.locator(".ae-remedy").get_by_role("listitem")).to_have_text(limits)


def test_a_pasted_crash_opens_the_cause_that_explain_names(page, site_url, catalog):
    (match,) = Matcher(catalog.entries).answer(TRAINER_CRASH).matches
    page.goto(site_url)
    paste(page, TRAINER_CRASH)
    causes = page.locator("[data-entry=non-scalar-backward] li")
    expect(causes).to_have_count(len(match.causes))
    expect(causes.first.locator(".ae-clue")).to_contain_text("trainer")
    expect(causes.first).to_be_in_viewport()
    causes.first.get_by_role("link").click()
    expect(page).to_have_url(f"{site_url}errors/non-scalar-backward/#{match.causes[0]}")
    expect(page.locator("h2:target")).to_be_in_viewport()
    page.go_back()
    expect(causes).to_have_count(len(match.causes))


def test_a_paste_is_sent_nowhere_and_stored_nowhere(page, sample_url):
    page.goto(sample_url, wait_until="networkidle")
    before = page.requests()
    assert before
    paste(page, f"/home/ada/private.py: {PRINTED}")
    expect(page.locator("[data-entry=lost]")).to_be_visible()
    assert [request.url for request in page.requests() if request not in before] == []
    assert page.url == sample_url
    assert "private" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_clue_ranks_the_causes_and_is_named(page, sample_url):
    page.goto(sample_url)
    page.fill("#ae_paste", PRINTED.replace("Mul", "Div"))
    causes = page.locator(".ae-match li")
    expect(causes.locator("a")).to_have_text(["The loss is halved", "The loss is doubled"])
    expect(causes.first).to_contain_text('the message says "gradient of DivBackward0"')
    expect(causes.locator(".ae-badge")).to_have_text(["not run"])
    causes.first.get_by_role("button").click()
    expect(causes.first.get_by_role("button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "python -m repro lost/halved"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("CUDA out of memory. Tried to allocate 2 GiB", "python -m repro new"),
        ("AttributeError: that object has no such attribute at all", "A gradient is vague"),
    ],
)
def test_what_is_not_known_is_called_unknown(page, sample_url, text, says):
    page.goto(sample_url)
    page.fill("#ae_paste", text)
    expect(page.locator("#ae_answer h2")).to_have_text(["Unknown"])
    expect(page.locator("#ae_answer")).to_contain_text(says)


def test_a_message_cut_before_it_tells_two_entries_apart_is_called_ambiguous(page, sample_url):
    page.goto(sample_url)
    page.fill("#ae_paste", f"RuntimeError: {SHARED_START}")
    expect(page.locator(".ae-match").first).to_contain_text("Ambiguous")


def test_markup_in_a_paste_stays_text(page, sample_url):
    page.goto(sample_url)
    page.fill("#ae_paste", PRINTED.replace("MulBackward0", "Div<img src=x>"))
    expect(page.locator(".ae-clue")).to_contain_text("<img")
    expect(page.locator("#ae_answer img")).to_have_count(0)


def test_a_huge_log_is_sent_to_the_terminal(page, sample_url):
    page.goto(sample_url)
    page.eval_on_selector(
        "#ae_paste",
        "box => { box.hidden = true; box.value = 'x'.repeat(2e6 + 1);"
        " box.dispatchEvent(new Event('input')) }",
    )
    expect(page.locator("#ae_answer")).to_contain_text("python -m repro explain")


def test_the_keyboard_alone_leads_from_the_example_to_an_entry(page, sample_url):
    page.goto(sample_url)
    page.focus("#ae_paste")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#ae_paste")).to_have_value(f"RuntimeError: {PRINTED}")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(f"{sample_url}errors/lost/")

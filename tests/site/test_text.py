"""Text from entries, scripts and messages stays text, and links lead somewhere."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown import markdown

from repro.pages import links, listings, prose

from .reading import parsed, rendered, words
from .sample import SCRIPTS, TRAP, cause

MARKUP = (
    '"></title></code></pre></div><script>document.title = "taken"</script>'
    "<img src=x onerror=\"document.title = 'taken'\"> [a](javascript:alert(1)) "
    "[b](data:text/html,x) <javascript:alert(1)> ![c](http://127.0.0.1/c.png) {: onclick=x } 🙂"
)
FENCED = f"{MARKUP}\n\n```\n{MARKUP}\n```\n\n# heading\n\n<b onclick=x>{MARKUP}</b>"
PIECES = [*"`*_<>&[](){}#\\!\"':|~ \n", "<b>", "&amp;", "```", '"""', "word", "é"]
tricky_text = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


def add_markup_everywhere(sample):
    message = "lost " + MARKUP.replace("{", "{{")
    texts = dict.fromkeys(["title", "remedy", "explanation"], FENCED)
    causes = [cause(**texts, traps=[TRAP | {"harm": FENCED}])]
    sources = SCRIPTS | {"broken.py": f"'''\n{FENCED}\n'''\n"}
    shared = {"title": FENCED, "summary": FENCED, "causes": causes}
    quoting = ['https://example.invalid/"onclick="x']
    sample.add(sources_of=sources, messages=[message], sources=quoting, **shared)
    for entry_id in ("quiet", "still"):
        sample.add(entry_id, kind="silent", symptoms=[FENCED, entry_id + FENCED], **shared)
    sample.record("1.8.0", outcome="other-error", status="skipped", message=FENCED)
    sample.record("2.13.0", message=f"lost {FENCED}")
    sample.record("2.13.0", "trap", figures={MARKUP: MARKUP})


def test_markup_in_any_field_is_shown_and_never_run(sample, build_site, serve, page):
    add_markup_everywhere(sample)
    address = serve(build_site(sample.root))
    live = "article img, [onclick], [onerror], [href^='javascript:'], [href^='data:']"
    for path in ["errors/lost/", "errors/quiet/", "errors/", "silent/", "changes/", ""]:
        page.goto(address + path)
        if not path:
            page.fill("#ae_paste", f"RuntimeError: lost {MARKUP}")
            page.wait_for_selector("[data-entry=lost]")
        assert '<script>document.title = "taken"</script>' in page.text_content("article"), path
        assert page.locator(live).count() == 0, path
        assert page.title() != "taken"
    page.goto(address + "errors/lost/")
    assert page.title().startswith(f"lost {MARKUP}")
    assert MARKUP in page.get_attribute("meta[name=description]", "content")


def test_markup_leaves_the_outline_of_a_page_alone(sample):
    add_markup_everywhere(sample)
    page = rendered(sample.markdown())
    assert [heading["id"] for heading in page.select("h1, h2")] == [
        "entry_title",
        "entry_background",
        "doubled",
        "all_wordings",
        "see_also",
    ]
    assert page.select_one(".ae-lines").get_text() == f"'''\n{FENCED}\n'''\n"


@given(tricky_text)
def test_a_heading_reads_as_its_title(title):
    html = parsed(markdown(f"# A {prose.heading(title)} B", extensions=["attr_list"]))
    assert words(html) == " ".join(f"A {prose.plain(title)} B".split())
    assert {(tag.name, len(tag.attrs)) for tag in html.find_all()} <= {("h1", 0), ("code", 0)}


@given(tricky_text)
def test_a_listing_reads_as_its_script(source):
    shown = [parsed(f"<pre>.{line.html}</pre>").get_text()[1:] for line in listings.script(source)]
    assert shown == source.rstrip().split("\n")


@pytest.mark.parametrize(
    ("first", "rest"),
    [
        ("It has no `grad_fn`.", "`backward()` needs one."),
        ("It says `done. Really` and stops.", "Why?"),
        ("A loss, e.g. MSE, on 2.5 is wrong.", "More."),
        ("No full stop here", ""),
    ],
)
def test_the_first_sentence_is_cut_at_its_true_end(first, rest):
    assert prose.first_sentence(f"{first}\n{rest}") == (first, rest)


@pytest.mark.parametrize(
    ("link", "fault"),
    [
        ("../lost/", None),
        ("../lost/#doubled", None),
        ("#doubled", None),
        ("https://example.invalid/page", None),
        ("../found/", "names no entry"),
        ("../lost/#tripled", "names no cause of `lost`"),
        ("lost.md", "is none of"),
        ("//example.invalid/", "is none of"),
    ],
)
def test_a_dead_link_is_named_with_its_file(sample, link, fault):
    sample.add(causes=[cause(explanation=f"See [this]({link}).")])
    said = list(links.dead_in_prose(sample.load()))
    expected = f"{sample.root / 'lost' / 'entry.yaml'}: the link `{link}` {fault}"
    assert [line[: len(expected)] for line in said] == ([expected] if fault else [])

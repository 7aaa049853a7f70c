"""An entry's Markdown as HTML. It comes from pull requests, so it can hold no markup of its own."""

from __future__ import annotations

import re
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

_CODE_OR_SENTENCE_END = re.compile(
    r"(`+).+?\1|(?P<end>(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)[.!?][\"')]?(?=\s+[^a-z\s])|\n\n)", re.DOTALL
)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        try:
            return urlsplit(url).scheme in ("", "http", "https")
        except ValueError:
            return False


# An image would be a request to another host, and a heading would break the page's outline.
_PROSE = _Parser("js-default").disable(["image", "heading", "lheading"])
# In a title, `__init__` and `*_like` are names, not emphasis.
_LABEL = _Parser("zero").enable(["backticks", "link", "escape"])


def paragraphs(text: str) -> Markup:
    return Markup(_PROSE.render(text).strip())


def runs(text: str) -> list[str]:
    """A title or a sentence on one line, without links: text at even places, code at odd ones."""
    pieces = [""]
    for token in _LABEL.parseInline(" ".join(text.split()))[0].children or ():
        if token.type == "code_inline":
            pieces += [token.content, ""]
        else:
            pieces[-1] += token.content
    return pieces


def listed_runs(text: str) -> list[list[str]]:
    """`runs` of a remedy's change, and then of each limit in the list under it."""
    return [runs(part) for part in re.split(r"\n *[-*] ", text)]


def plain(text: str) -> str:
    return "".join(runs(text))


def label(text: str) -> Markup:
    """`runs` as HTML, fit to stand inside a link."""
    return Markup().join(
        Markup("<code>{}</code>").format(piece) if place % 2 else escape(piece)
        for place, piece in enumerate(runs(text))
    )


def heading(text: str) -> Markup:
    """`label` for a line that Markdown reads again: no character is left that it could act on."""
    pieces = (re.sub(r"[^\w ,]|_", lambda c: f"&#{ord(c[0])};", piece) for piece in runs(text))
    return Markup("".join(f"<code>{p}</code>" if n % 2 else p for n, p in enumerate(pieces)))


def first_sentence(text: str) -> tuple[str, str]:
    """The first sentence, and the rest."""
    ends = (found.end() for found in _CODE_OR_SENTENCE_END.finditer(text) if found["end"])
    end = next(ends, len(text))
    return text[:end].strip(), text[end:].strip()


def links(text: str) -> list[str]:
    inline = (child for token in _PROSE.parse(text) for child in token.children or ())
    return [str(token.attrs["href"]) for token in inline if token.type == "link_open"]

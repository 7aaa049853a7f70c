"""Fills the templates. A page is Markdown headings between blocks of HTML."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from repro.catalog import entry, history
from repro.catalog.plurals import counted
from repro.catalog.results import Result
from repro.pages import evidence, listings, messages, prose

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def page(template: str, meta: dict[str, Any], **values: Any) -> str:
    """`meta` is the front matter. The theme prints its texts as they are, so they are escaped."""
    front = {
        key: str(_on_one_line(" ".join(value.split()))) if isinstance(value, str) else value
        for key, value in meta.items()
    }
    body = _TEMPLATES.get_template(f"{template}.md.jinja").render(values)
    return f"---\n{_ascii_json(front)}\n---\n\n{body}"


def _ascii_json(front: dict[str, Any]) -> str:
    # YAML refuses some characters, and misreads JSON's escapes for those beyond 16 bits.
    return json.dumps(front, ensure_ascii=False).encode("ascii", "xmlcharrefreplace").decode()


def _on_one_line(value: object) -> Markup:
    """Markdown looks for code fences even inside HTML, so no value may begin a line."""
    return Markup(_UNPRINTABLE.sub("\ufffd", escape(value)).replace("\n", "&#10;"))


def _where(runs: Iterable[Result]) -> str:
    places = evidence.releases_by_device(runs).items()
    return "; ".join(f"{', '.join(releases)} ({device.upper()})" for device, releases in places)


def _slug(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", text.lower())) or "symptom"


def _figure(value: object) -> str:
    if value is None:
        return "not measured"
    return f"{value:g}" if isinstance(value, float) else str(value)


_TEMPLATES = Environment(
    loader=PackageLoader("repro.pages"),
    autoescape=True,
    finalize=_on_one_line,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    # `{#id}` is how Markdown names a heading's anchor.
    comment_start_string="{##",
    comment_end_string="##}",
)
_TEMPLATES.globals.update(
    evidence=evidence,
    listings=listings,
    messages=messages,
    first_sentence=prose.first_sentence,
    caution=entry.CAUTION,
)
_TEMPLATES.filters.update(
    paragraphs=prose.paragraphs,
    label=prose.label,
    heading=prose.heading,
    printed=evidence.as_printed,
    where=_where,
    release=history.release_of,
    offer=entry.offer,
    install_command=entry.install_command,
    slug=_slug,
    figure=_figure,
    counted=counted,
)

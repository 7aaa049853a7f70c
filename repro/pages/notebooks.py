"""The tutorial notebooks: which entries they teach, and their HTML in the theme's own dress."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from repro.catalog import files
from repro.catalog.entry import Entry
from repro.catalog.errors import InputError
from repro.pages import links, prose

_TO_ENTRY = re.compile(r"(?:\.\./)+errors/([^/#]+)/(?:#(.+))?")
# mkdocs-jupyter brings 600 KB of light-only styles, and loaders for scripts on other hosts.
_BAGGAGE = re.compile(
    r"<(script|style|clipboard-copy)\b.*?</\1>|<div[^>]*clipboard-copy-txt[^>]*>.*?</div>",
    re.DOTALL,
)
_CELL = re.compile(r'<div class="highlight-ipynb[^"]*">\s*<pre>(.*?)</pre>', re.DOTALL)
_DOWNLOADS = (
    '<p class="ae-aside"><a href="{name}" download>Download this notebook</a>, and put '
    '<a href="../graphs.py" download>graphs.py</a> and '
    '<a href="../expect.py" download>expect.py</a> beside it.</p>'
)


class Lesson(NamedTuple):
    path: Path
    url: str
    title: str
    targets: list[tuple[str, str | None]]

    def teaches(self, entry_id: str) -> bool:
        return any(target == entry_id for target, _ in self.targets)


def read(path: Path, url: str) -> Lesson:
    try:
        cells = json.loads(files.read_json(path))["cells"]
        text = "\n\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: not a notebook ({error})") from None
    targets = filter(None, map(_TO_ENTRY.fullmatch, prose.links(text)))
    title = text.partition("\n")[0].lstrip("# ")
    return Lesson(path, url, title, [(found[1], found[2]) for found in targets])


def dead_links(lessons: Iterable[Lesson], entries: Mapping[str, Entry]) -> Iterator[str]:
    for lesson in lessons:
        for entry_id, cause_id in lesson.targets:
            if fault := links.missing(entries, entry_id, cause_id):
                yield f"{lesson.path}: the link to `{entry_id}` {fault}"


def themed(html: str, name: str) -> str:
    """Cells become the theme's code blocks, which follow its colours and have a copy button."""
    html = _CELL.sub(r'<div class="highlight"><pre><code>\1</code></pre>', _BAGGAGE.sub("", html))
    html = html.replace(' tabindex="0"', "").replace('"anchor-link"', '"headerlink"')
    return html.replace("</h1>", "</h1>" + _DOWNLOADS.format(name=name), 1)

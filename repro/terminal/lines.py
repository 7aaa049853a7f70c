"""Prints plain lines in a few styles, without the cost of importing rich."""

from __future__ import annotations

import os
import re
import sys

from repro.terminal.console import safe, wants_colour

_CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_LINK = re.compile(
    r"\[((?:[^][`]|`[^`]*`){1,200})\]\((?=[.#])(?:\.\./([a-z0-9-]+)/?)?(?:#([a-z0-9-]+))?\)"
)
_BULLET = r" *(?:[-*]|\d+\.) "
_MAX_WIDTH = 100


def line(text: str = "", style: str = "", indent: int = 0) -> None:
    """Prints the text unbroken, so that a message or a command can be copied and searched for."""
    for part in safe(text).split("\n"):
        if part and style and wants_colour(sys.stdout):
            part = f"\x1b[{';'.join(str(_CODES[name]) for name in style.split())}m{part}\x1b[0m"
        print(" " * indent + part if part else "")


def prose(markdown: str, style: str = "", indent: int = 0) -> None:
    """Prints an entry's prose, wrapped. A link to an entry or a cause becomes its id."""
    text = _LINK.sub(lambda to: f"{to[1]} ({'/'.join(filter(None, to.groups()[1:]))})", markdown)
    blocks = re.split(r"^```.*\n?", text.strip(), flags=re.MULTILINE)
    for number, block in enumerate(blocks):
        if number % 2:
            line(block.rstrip(), style, indent + 4)
            continue
        paragraphs = re.split(r"\n\s*\n", block.strip())
        line("\n\n".join(_wrap(paragraph, indent) for paragraph in paragraphs), style, indent)


def _wrap(paragraph: str, indent: int) -> str:
    import textwrap

    wrapper = textwrap.TextWrapper(
        max(_width() - indent, 30), break_long_words=False, break_on_hyphens=False
    )
    wrapped = []
    for item in re.split(rf"\n(?={_BULLET})", paragraph):
        bullet = re.match(_BULLET, item)
        wrapper.subsequent_indent = " " * len(bullet[0].lstrip()) if bullet else ""
        wrapped.append(wrapper.fill(" ".join(item.split())))
    return "\n".join(wrapped)


def _width() -> int:
    try:
        return min(os.get_terminal_size().columns or _MAX_WIDTH, _MAX_WIDTH)
    except OSError:
        return _MAX_WIDTH

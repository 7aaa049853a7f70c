"""Find the entries for a message, a traceback, a log or a saved notebook."""

from __future__ import annotations

import gc
import os
import re
import sys
from argparse import Namespace

from repro.catalog import loading
from repro.catalog.errors import InputError
from repro.cli import arguments
from repro.matching import sources
from repro.matching.answer import Matcher

# A path, a usual ending, a short one such as a typo of `.log`, or a scheduler's `.o123`.
_FILE_NAME = re.compile(
    r"[^\s:]*(?::?[/\\]\S*|\.(?:ipynb|jsonl?|stdout|stderr|output|logs|[a-z]\w{0,2}|[oe]\d+))"
    r"|[^\s:]*[a-z][^\s:]*\.\d+",
    re.IGNORECASE,
)


def main(argv: list[str]) -> int:
    parser = arguments.parser("explain", __doc__)
    parser.add_argument(
        "paste", nargs="*", metavar="FILE | - | TEXT", help="standard input, if left out"
    )
    arguments.add_json(parser)
    args = parser.parse_args(_options_first(argv))

    gc.disable()  # nothing here makes cycles, and collections would be a tenth of the run
    try:
        return _explain(args)
    finally:
        gc.enable()


def _explain(args: Namespace) -> int:
    catalog = loading.load(args.catalog, with_scripts=False)
    text = _read(args.paste)
    answer = Matcher(catalog.entries).answer(text)
    if args.json:
        arguments.print_json(answer)
    elif not text.strip():
        print(
            "unknown: there is no text in this. Errors go to standard error, so pipe with `2>&1 |`."
        )
    else:
        from repro.terminal.answers import print_answer

        print_answer(answer, catalog)
    return 0 if answer.matches else 1


def _options_first(argv: list[str]) -> list[str]:
    """Keeps a paste that begins with dashes, as IPython's does, from being read as an option."""
    options: list[str] = []
    words: list[str] = []
    for word in argv:
        is_option = re.fullmatch(r"-h|--[a-z-]+(=.*)?", word) and word.strip("-")
        (options if is_option or options[-1:] == ["--catalog"] else words).append(word)
    words = [word for word in words if word != "--"]
    return [*options, "--", *words] if words else options


def _read(words: list[str]) -> str:
    if words in ([], ["-"]):
        if sys.stdin is None:
            raise InputError("standard input is closed; give a file or the text")
        if sys.stdin.isatty():
            keys = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
            print(f"Paste the error, then press {keys} on a line of its own.", file=sys.stderr)
        return sources.read(sys.stdin.buffer, "standard input")
    if _name_files(words):
        return "\n\n".join(map(_read_file, words))
    return " ".join(words)


def _name_files(words: list[str]) -> bool:
    """A mistyped name must not be read as an error's text, and answered "unknown"."""
    if sum(map(os.path.isfile, words)) * 2 >= len(words):
        return True
    return all(os.path.exists(word) or _FILE_NAME.fullmatch(word) for word in words)


def _read_file(path: str) -> str:
    try:
        with open(path, "rb") as file:
            return sources.read(file, path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None

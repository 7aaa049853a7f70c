"""Scaffold an entry."""

from __future__ import annotations

import shlex
import sys
from pathlib import Path

from repro.authoring import proposing, scaffold
from repro.catalog import files, loading, wording
from repro.catalog.entry import Entry
from repro.catalog.errors import InputError
from repro.cli import arguments
from repro.matching.answer import Matcher
from repro.terminal.lines import line, prose
from repro.verification import workers


def main(argv: list[str]) -> int:
    parser = arguments.parser("new", __doc__)
    parser.add_argument("id", metavar="ID")
    parser.add_argument(
        "--from", dest="script", type=Path, metavar="SCRIPT", help="run it and take its message"
    )
    parser.add_argument("--python", default=sys.executable, metavar="PATH", help="to run it with")
    args = parser.parse_args(argv)

    root = args.catalog or loading.built_in()
    if args.catalog is None and root.name != "catalog":
        raise InputError("this is an installed copy; work in a checkout, or give --catalog DIR")
    scaffold.refuse_taken(root, args.id)
    if args.script:
        folder = _from_script(root, args.id, args.script, workers.Settings(args.python))
    else:
        folder = scaffold.write(root, args.id)
    where = f" --catalog {shlex.quote(str(root))}" if args.catalog else ""
    line(f"Wrote {folder}. This says what is left to do:")
    line(f"python -m repro verify {args.id}{where}", "cyan", indent=2)
    return 0


def _from_script(root: Path, entry_id: str, script: Path, settings: workers.Settings) -> Path:
    entries = loading.load(root, with_scripts=False).entries if root.exists() else {}
    source = files.read_python(script)
    captured = proposing.capture(script, source, settings)
    pattern = proposing.propose(captured.message)
    line(f"Captured: {captured.message}")
    line(f"Proposed: {pattern}")
    owners = _owners(entries, captured.message)
    if owners:
        prose(
            f"warning: {', '.join(owners)} has this message already. If the causes and fixes are "
            "alike, add a cause there and remove this folder.",
            "yellow",
        )
    # A wording that two entries claim would keep the whole catalog from loading.
    claimed = {wording.parse(m).fixed_text() for entry in entries.values() for m in entry.messages}
    if wording.parse(pattern).fixed_text() in claimed:
        pattern = f"TODO: tell {entry_id} from the entry that has this wording: {pattern}"
    return scaffold.write(root, entry_id, captured.kind, pattern, source)


def _owners(entries: dict[str, Entry], message: str) -> list[str]:
    answer = Matcher(entries).answer(message)
    return [match.id for match in answer.matches] + answer.needs_context

"""Shows reports on GitHub: each failure on its file, and a table in the job's summary.

Usage: annotate.py REPORT... Elsewhere both go to standard output.
"""

import html
import os
import re
import sys
from collections import Counter
from pathlib import Path

from repro.catalog import results
from repro.catalog.errors import InputError
from repro.verification.report import Report, ScriptReport


def annotation(report: Report, row: ScriptReport) -> str:
    def escape(text: str, special: str) -> str:
        return re.sub(f"[%\r\n{special}]", lambda found: f"%{ord(found[0]):02X}", text)

    where = f"file=catalog/{escape(row.path, ':,')},line={row.line or 1}"
    title = f"torch {report.torch} on {report.place}"
    text = "\n".join(filter(None, (row.reason, row.message)))
    return f"::error {where},title={title}::{escape(text, '')}"


def table(report: Report) -> str:
    def cell(text: str) -> str:
        return re.sub(
            r"[|`*_\[\]\\@]", lambda m: f"&#{ord(m[0])};", html.escape(" ".join(text.split()))
        )

    lines = [
        f"### torch {report.torch} on {report.place}\n",
        "| entry | passed | failed | skipped | why it failed |",
        "|---|---|---|---|---|",
    ]
    for entry in dict.fromkeys(row.entry for row in report.scripts):
        rows = [row for row in report.scripts if row.entry == entry]
        counts = Counter(row.status for row in rows)
        why = "<br>".join(cell(f"{r.script}: {r.reason}") for r in rows if r.status == "failed")
        figures = " | ".join(str(counts[status]) for status in ("passed", "failed", "skipped"))
        lines.append(f"| {entry} | {figures} | {why} |")
    return "\n".join(lines) + "\n"


def main(paths: list[str]) -> None:
    for report in (results.decode(Path(path), Report) for path in paths):
        for row in report.scripts:
            if row.status == "failed":
                print(annotation(report, row))
        if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
            with open(summary, "a", encoding="utf-8") as file:
                print(table(report), file=file)
        else:
            print(table(report))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except InputError as error:
        sys.exit(f"error: {error}")

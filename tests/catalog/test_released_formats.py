"""Files of every released format open whole. What is under data/ is never edited.

`vector-loss` uses every field. The others are entries of the release, with their results.
"""

import json
from pathlib import Path

import msgspec
import pytest
import yaml
from catalogs import MESSAGE, call

from repro.catalog import history, loading

FORMAT_1 = Path(__file__).with_name("data") / "format-1"
RECORDED = sorted(path.parent.name for path in FORMAT_1.glob("*/results.json"))


@pytest.mark.parametrize("entry_id", loading.entry_ids(FORMAT_1))
def test_an_entry_of_format_1_keeps_every_field(entry_id):
    written = yaml.safe_load((FORMAT_1 / entry_id / "entry.yaml").read_text())
    read = msgspec.json.decode(msgspec.json.encode(loading.load(FORMAT_1).entries[entry_id]))

    def holds(whole, part):
        if isinstance(part, dict):
            return all(holds(whole[key], value) for key, value in part.items())
        if isinstance(part, list):
            return all(holds(*pair) for pair in zip(whole, part, strict=True))
        return whole == part

    assert holds(read, written)


def test_results_of_format_1_are_still_current():
    entry = loading.load(FORMAT_1).entries["vector-loss"]
    rows = history.current(FORMAT_1 / "vector-loss", entry)
    assert [(row.role, row.outcome, row.check, row.message, row.figures) for row in rows] == [
        ("fix", "no-error", "proved", None, {"first gradient": 0.333}),
        ("repro", "reproduced", None, MESSAGE, {}),
        ("trap", "no-error", "rejected", None, {"first gradient": 0.667}),
    ]


@pytest.mark.parametrize("entry_id", RECORDED)
def test_no_released_result_is_lost(entry_id):
    written = json.loads((FORMAT_1 / entry_id / "results.json").read_text())["results"]
    rows = history.current(FORMAT_1 / entry_id, loading.load(FORMAT_1).entries[entry_id])
    assert sorted((row.script, row.torch, row.status) for row in rows) == sorted(
        (row["script"], row["torch"], row["status"]) for row in written
    )


def test_released_entries_still_verify():
    done = call("verify", "--catalog", FORMAT_1, "--timeout", 120)
    assert (done.status, " 0 failed" in done.out) == (0, True), done.out

"""The whole catalog with `--device cuda`, on the stand-in."""

import json
from pathlib import Path

import pytest
import yaml
from catalogs import call, snapshot, write_entry

from repro.catalog import loading

LACKING = yaml.safe_load(Path(__file__).with_name("lacking.yaml").read_text())["catalog"]
EXPECTED = {path for paths in LACKING.values() for path in paths}


@pytest.fixture(scope="module")
def rows(python):
    done = call("verify", "--device", "cuda", "--python", python, "--timeout", 120, "--json")
    return json.loads(done.out)["scripts"]


def test_only_what_needs_more_than_the_stand_in_fails(rows):
    failed = {row["path"]: row["reason"] for row in rows if row["status"] == "failed"}
    assert {path: why for path, why in failed.items() if path not in EXPECTED} == {}


def test_what_is_listed_as_failing_still_fails(rows):
    assert EXPECTED - {row["path"] for row in rows if row["status"] == "failed"} == set()


def test_the_causes_that_need_gpus_are_run(rows):
    entries = loading.load().entries
    needy = {(key, c.id) for key, entry in entries.items() for c in entry.causes if c.needs.gpus}
    reasons = {row["reason"] or "" for row in rows if (row["entry"], row["cause"]) in needy}
    assert needy and not [reason for reason in reasons if reason.endswith(("a GPU", "GPUs"))]


def test_a_gradient_on_the_wrong_device_reads_as_people_meet_it(rows):
    said = [row["message"] or "" for row in rows if row["entry"] == "invalid-gradient-device"]
    assert any("expected device cuda:0 but got cpu" in message for message in said)


def test_its_report_is_never_recorded(python, tmp_path):
    root = write_entry(tmp_path / "catalog").parent
    before = snapshot(root)
    options = "--catalog", root, "--device", "cuda", "--python", python
    done = call("verify", *options, "--report", tmp_path / "cuda.json", "--record")
    assert "on a stand-in for cuda: 3 passed" in done.out
    for refused in (done, call("record", tmp_path / "cuda.json", "--catalog", root)):
        assert (refused.status, "no GPU support" in refused.err) == (2, True)
    assert snapshot(root) == before

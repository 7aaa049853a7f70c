"""`verify --report` saves as it goes, stops at its time limit and resumes."""

import json
import os
import pty

import pytest
from catalogs import BROKEN, MESSAGE, call, cause, command, write_entry

from repro.catalog import loading
from repro.verification import planning, workers


def test_it_starts_with_common_entries_stops_in_time_and_a_part_can_be_recorded(tmp_path):
    root, report, hold = tmp_path / "catalog", tmp_path / "report.json", tmp_path / "hold"
    waits = f"import os, time\nwhile os.path.exists({str(hold)!r}):\n    time.sleep(0.1)\n"
    write_entry(root, "a-rare", {"it": cause(waits + BROKEN)})
    write_entry(root, "no-grad-fn", messages=[MESSAGE[1:]])
    hold.touch()
    argv = "verify", "--catalog", root, "--report", report, "--jobs", 1, "--timeout", 600
    done = call(*argv, "--time-limit", 20)
    assert (done.status, "1 causes left" in done.out) == (0, True)
    assert call("record", report, "--catalog", root).status == 0
    assert [path.parent.name for path in root.glob("*/results.json")] == ["no-grad-fn"]
    hold.unlink()
    done = call(*argv)
    assert ("5 passed" in done.out, "2/2 scripts" in done.err) == (True, True)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("print('my program')\n", "Only a report is resumed"),
        (json.dumps({"torch": "1.8.0", "device": "cpu", "ok": True, "scripts": []}), "1.8.0"),
    ],
)
def test_another_file_is_never_replaced(tmp_path, text, why):
    write_entry(tmp_path / "catalog")
    (tmp_path / "file").write_text(text)
    done = call("verify", "--catalog", tmp_path / "catalog", "--report", tmp_path / "file")
    assert (done.status, why in done.err, (tmp_path / "file").read_text()) == (2, True, text)


def test_a_terminal_shows_progress_from_the_start(tmp_path):
    write_entry(tmp_path)
    ours, theirs = pty.openpty()
    command("verify", "--catalog", tmp_path, preexec_fn=lambda: os.dup2(theirs, 2), check=True)
    shown = os.read(ours, 10_000).decode()
    assert "] 0/3 scripts" in shown and "] 2/3 scripts" in shown


def test_jobs_fit_the_gpus_memory(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16))
    machines = (workers.Machine("2.13.0", gpus=["a"], free_memory=gb << 30) for gb in (0, 6, 80))
    assert list(map(workers.default_jobs, machines)) == [1, 6, 16]


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_a_script_that_forks_is_skipped_where_it_cannot(system):
    jobs = planning.jobs(loading.load(only=["ddp-unfinished-reduction", "leaf-inplace"]))
    machine = workers.Machine("2.13.0", system)
    reasons = {job.path: planning.obstacle(job, machine, "cpu") for job in jobs}
    assert reasons["ddp-unfinished-reduction/unused-layer/broken.py"] == "forks, which needs Linux"
    assert reasons[jobs[-1].path] is None

import json
import resource
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from catalogs import FIXED, MESSAGE, SUMMED, call, cause, command, snapshot, write_entry

from repro.verification import messages
from repro.verification.workers import Said


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    root = tmp_path_factory.mktemp("ran")
    write_entry(root, causes={"a": cause(trap=SUMMED), "b": cause()})
    return root, call("verify", "--catalog", root, "--json").out


@pytest.fixture
def root(ran, tmp_path):
    return shutil.copytree(ran[0], tmp_path / "catalog")


@pytest.fixture
def report(ran):
    return json.loads(ran[1])


def record(root, *reports):
    paths = [root.parent / f"report-{number}.json" for number in range(len(reports))]
    for path, report in zip(paths, reports, strict=True):
        path.write_text(report if isinstance(report, str) else json.dumps(report))
    return call("record", *paths, "--catalog", root)


def shown(root):
    return json.loads(call("show", "vector-loss", "--catalog", root, "--json").out)["results"]


def test_results_are_sorted_lines_and_a_message_is_stored_once(root, report):
    assert record(root, {**report, "torch": "2.10.0"}, {**report, "torch": "2.9.1"}).status == 0
    text = (root / "vector-loss/results.json").read_text()
    rows = [json.loads(line.rstrip(",")) for line in text.split("\n") if '"cause"' in line]
    assert [row["torch"] for row in rows] == ["2.9.1", "2.10.0"] * 5
    assert text.count(MESSAGE) == 1
    assert {row["message"] for row in shown(root) if row["role"] == "repro"} == {MESSAGE}


def test_the_same_run_twice_leaves_no_diff(root, report):
    record(root, report)
    before = snapshot(root)
    assert call("verify", "--catalog", root, "--record").status == 0
    assert snapshot(root) == before


def test_a_changed_script_is_shown_as_not_run(root, report):
    record(root, report)
    (root / "vector-loss/a/fixed.py").write_bytes(
        b"\xef\xbb\xbf# note\r\n\r\n" + FIXED.replace("\n", "  # why\r\n").encode()
    )
    assert len(shown(root)) == 5
    (root / "vector-loss/a/check.py").write_text("def check(script):\n    pass\n")
    assert {row["cause"] for row in shown(root)} == {"b"}
    assert "never been run" in call("show", "vector-loss", "--catalog", root).out


def with_row(**fields):
    return lambda report: {**report, "scripts": [{**report["scripts"][0], **fields}]}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda report: json.dumps(report)[:-30], "truncated"),
        (lambda report: "", "truncated"),
        (lambda report: "[" * 100_000, "Expected `object`"),
        (lambda report: {**report, "torch": "latest"}, "$.torch"),
        (lambda report: {**report, "format": 2}, "has format 2"),
        (lambda report: {**report, "device": "cuda"}, "did not run there"),
        (with_row(hash="0" * 16), "made from another script"),
        (with_row(entry="../elsewhere"), "$.scripts[0].entry"),
        (with_row(path="vector-loss/other.py"), "not a script of this catalog"),
        (with_row(outcome="fine"), "Invalid enum value"),
        (with_row(outcome=None), "passed without an outcome"),
    ],
)
def test_one_bad_report_changes_nothing(root, report, spoil, cause):
    record(root, report)
    before = snapshot(root)
    done = record(root, {**report, "torch": "1.8.0"}, spoil(report))
    assert done.status == 2
    assert "report-1.json" in done.err
    assert cause in done.err
    assert snapshot(root) == before


@pytest.mark.parametrize("text", ["<<<<<<< HEAD", '{"format": 2}'])
def test_a_results_file_that_cannot_be_read_is_not_overwritten(root, report, text):
    (root / "vector-loss/results.json").write_text(text)
    done = record(root, report)
    assert (done.status, (root / "vector-loss/results.json").read_text()) == (2, text)
    assert "results.json" in done.err


def test_records_at_once_lose_nothing(root, report):
    paths = [root.parent / f"1.{minor}.0" for minor in range(6)]
    for path in paths:
        path.write_text(
            json.dumps({**report, "torch": path.name, "scripts": report["scripts"] * 300})
        )
    with ThreadPoolExecutor(len(paths)) as pool:
        list(pool.map(lambda path: command("record", path, "--catalog", root, check=True), paths))
    assert {row["torch"] for row in shown(root)} == {path.name for path in paths}


def test_a_disk_that_fills_halfway_changes_nothing(root, report):
    """The first entry's results fit under the limit, and the second's do not."""
    shutil.copytree(root / "vector-loss", root / "small")
    (root / "small/entry.yaml").write_text(
        (root / "small/entry.yaml").read_text().replace("scalar", "other")
    )
    first = report["scripts"][0]
    small = {**first, "entry": "small", "path": first["path"].replace("vector-loss", "small")}
    (root.parent / "r").write_text(json.dumps({**report, "scripts": [small, *report["scripts"]]}))
    before = snapshot(root)
    done = command("record", root.parent / "r", "--catalog", root, preexec_fn=files_of(600))
    assert (done.returncode, snapshot(root)) == (2, before)
    assert b"vector-loss/results.json: cannot be written" in done.stderr


def files_of(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_full_disk_is_not_recorded_as_the_scripts_failure(root):
    before = snapshot(root)
    done = command("verify", "--record", "--catalog", root, preexec_fn=files_of(100))
    assert (done.returncode, snapshot(root)) == (2, before)
    assert b"cannot run scripts in" in done.stderr


@pytest.mark.parametrize("words", [["list"], ["show", "vector-loss", "--json"], ["--help"]])
def test_output_to_a_full_disk_is_a_clear_error(root, words):
    with open("/dev/full", "w") as full:
        argv = [sys.executable, "-m", "repro", *words, "--catalog", root]
        done = subprocess.run(argv, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "error: cannot write: No space left on device\n")


def test_a_run_is_held_against_the_results(root, report):
    a_repro, a_fix, _, *of_b = report["scripts"]
    contradicted = {**a_repro, "outcome": "no-error"}
    here, elsewhere = [contradicted, a_fix], {**report, "torch": "1.8.0", "scripts": of_b}
    record(root, {**report, "scripts": here}, elsewhere)
    done = call("verify", "--catalog", root, "--against-results", "--json")
    reasons = [row["reason"] for row in json.loads(done.out)["scripts"]]
    assert done.status == 1
    assert "contradicts its result" in reasons[0]
    assert "no current result" in reasons[2]
    assert reasons[1] is reasons[3] is reasons[4] is None


def test_show_tells_when_an_upgrade_is_the_fix(root, report):
    gone = with_row(outcome="no-error", message=None, check="accepted")(
        {**report, "torch": "2.0.0"}
    )
    record(root, {**report, "torch": "1.8.0"}, gone)
    out = call("show", "vector-loss", "--catalog", root).out
    assert "cpu: reproduced on 1.8.0\n  cpu: no error on 2.0.0" in out
    assert "gone from 2.0.0 on, so an upgrade is the fix" in out
    assert "cuda: not run" in out


@pytest.mark.parametrize(
    ("text", "settled"),
    [
        ("Odd. (Triggered internally at /a/b/engine.cpp:12.)", "Odd."),
        (
            "Odd\nException raised from f at /a/b.cpp:1 (most recent call first):\nframe #0: x",
            "Odd",
        ),
        ("Odd (f at /a/b.cpp:1)\nframe #0: c10::Error", "Odd"),
        ('Odd:\n  File "/home/a/t.py", line 3, in f\n    y = x\nHint', "Odd:\nHint"),
        ('FAILED at "/build/torch/reducer.cpp":1732, sorry', 'FAILED at "reducer.cpp", sorry'),
        ("<function f at 0x7f00aa00bb00> is odd", "<function f at 0x...> is odd"),
        (
            "See https://pytorch.org/docs/stable/a.html",
            "See https://pytorch.org/docs/stable/a.html",
        ),
        (
            "Process 1 terminated with the following error:\nTraceback (most recent call last):\n"
            '  File "t.py", line 1, in f\n    g()\nValueError: Odd\n',
            "Odd",
        ),
        ('\n"""\nTraceback (most recent call last):\nValueError: Odd\n"""', "Odd"),
        ('Traceback (most recent call last):\n  File "t.py", line 1\nValueError: Odd\n', "Odd"),
        ("x" * 13_000, "x" * 2000 + " ..."),
    ],
)
def test_a_stored_message_holds_nothing_of_the_machine(text, settled):
    assert messages.settle(Said("RuntimeError", text)).text == settled


def test_a_result_on_a_release_that_the_cause_now_rules_out_is_stale(root, report):
    record(root, report, {**report, "torch": "1.8.0"})
    write_entry(root, causes={"a": cause(trap=SUMMED, needs={"torch": ">=2.0"}), "b": cause()})
    assert {row["cause"] for row in shown(root) if row["torch"] == "1.8.0"} == {"b"}

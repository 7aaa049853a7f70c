"""`python -m repro <id>`."""

import json
import os
import pty
import sys

import pytest
from catalogs import BROKEN, MESSAGE, SUMMED, call, cause, write_entry


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("catalog")
    causes = {
        "unreduced": cause(BROKEN + "# [red]\x1b[2J\n", trap=SUMMED),
        "historic": cause(broken=SUMMED + "pass  # <- at fault\n", torch="<1.8"),
        "vanished": cause(broken=SUMMED),
        "parallel": cause(needs={"gpus": 2}),
    }
    write_entry(root, causes=causes)
    return root


def on_a_terminal(root, **environment):
    argv = [sys.executable, "-m", "repro", "vector-loss/unreduced", "--catalog", str(root)]
    usual = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    ours, theirs = pty.openpty()
    actions = [(os.POSIX_SPAWN_DUP2, theirs, 1)]
    pid = os.posix_spawn(
        argv[0], argv, usual | {"TERM": "xterm"} | environment, file_actions=actions
    )
    os.close(theirs)
    chunks = []
    try:
        while chunk := os.read(ours, 4096):
            chunks.append(chunk)
    except OSError:  # how Linux ends a terminal
        pass
    os.close(ours)
    assert os.waitpid(pid, 0)[1] == 0
    return b"".join(chunks).decode()


def test_it_shows_the_fault_the_error_the_diff_the_verdict_and_the_trap(root):
    done = call("vector-loss/unreduced", "--catalog", root)
    assert done.status == 0
    shown = [
        ">  4 | loss = w * w  # <- at fault",
        f"at line 5:\n    RuntimeError: {MESSAGE}",
        "- loss = w * w\n    + loss = (w * w).mean()",
        "Check passed",
        "It sums the losses.",
        "the check rejects the result.\n    first gradient: 0.667",
    ]
    positions = [done.out.index(text) for text in shown]
    assert positions == sorted(positions)
    assert "\x1b" not in done.out


def test_colour_is_for_a_terminal_that_wants_it(root):
    coloured = on_a_terminal(root)
    assert f"\x1b[31mRuntimeError: {MESSAGE}" in coloured
    assert "[red]" in coloured
    assert "\x1b[2J" not in coloured
    assert "\x1b" not in on_a_terminal(root, NO_COLOR="1")


@pytest.mark.parametrize(
    ("name", "status", "said"),
    [
        ("historic", 0, ["does not raise this error", "only on torch <1.8"]),
        ("vanished", 1, ["does not raise this error"]),
        ("parallel", 0, ["Not run: needs 2 GPUs", "never been run"]),
    ],
)
def test_it_says_when_the_error_does_not_appear(root, name, status, said):
    done = call(f"vector-loss/{name}", "--catalog", root)
    assert done.status == status
    assert [text for text in said if text not in done.out] == []


def test_json_is_the_report_of_verify(root):
    report = json.loads(call("vector-loss/unreduced", "--json", "--catalog", root).out)
    assert report["ok"]
    assert [row["path"] for row in report["scripts"]] == [
        f"vector-loss/unreduced/{name}.py" for name in ("broken", "fixed", "trap_it")
    ]


@pytest.mark.parametrize(
    ("argv", "suggested"),
    [
        (["vectr-loss"], "vector-loss"),
        (["show", "loss"], "vector-loss"),
        (["verify", "Vector_Loss"], "vector-loss"),
        (["vector-loss/unredced"], "unreduced"),
        (["explian"], "explain"),
    ],
)
def test_a_mistyped_name_suggests_the_nearest(root, argv, suggested):
    done = call(*argv, "--catalog", root)
    assert done.status == 2
    assert f"Did you mean: {suggested}" in done.err


def test_list_gives_each_entry(root):
    entry = {"id": "vector-loss", "title": "A loss with several elements"}
    listed = json.loads(call("list", "--json", "--catalog", root).out)
    assert listed == {"entries": [entry | {"area": "backward-call", "kind": "error"}]}
    assert call("list", "--catalog", root).out.startswith("The backward call\n  vector-loss")


def test_explain_marks_a_cause_that_has_never_run(tmp_path):
    write_entry(tmp_path, causes={"unreduced": cause(), "parallel": cause(needs={"gpus": 2})})
    assert call("verify", "--record", "--catalog", tmp_path).status == 0
    said = call("explain", MESSAGE, "--catalog", tmp_path).out
    assert said.count("never been run") == 1
    assert "needs 2 GPUs.\n   python -m repro vector-loss/parallel --device cuda" in said

"""`run` against `python` itself, in real processes. These programs need no torch."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PROBE = """
    import atexit, os, signal, sys
    print(sys.argv, __name__, __file__, __package__, __spec__ and __spec__.name, sys.path)
    print(sorted(globals()), vars(sys.modules["__main__"]) is globals(), "torch" in sys.modules)
    print(sys.stdin.read(), signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM))
    atexit.register(print, "last words")
"""


# A shell starts background jobs with SIGINT ignored.
INTERRUPTED = """
    import signal
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.raise_signal(signal.SIGINT)
"""


def python(folder, *argv):
    done = subprocess.run(
        [sys.executable, *argv], cwd=folder, input="typed", capture_output=True, text=True
    )
    return done.returncode, done.stdout, done.stderr


def run(folder, *argv):
    return python(folder, "-m", "repro", "run", *argv)


@pytest.mark.parametrize(
    "argv",
    [
        ["job/train.py", "--audit", "-m", "--", "--help", "a b"],
        ["-m", "job.train", "--report", "x"],
        ["-m", "job"],
        ["job", "1"],
    ],
)
def test_the_program_sees_what_python_would_give_it(write, tmp_path, argv):
    write(PROBE, "job/train.py", torch=False)
    write(PROBE, "job/__main__.py", torch=False)
    expected = python(tmp_path, *argv)
    assert expected[0] == 0 and "typed" in expected[1]
    assert run(tmp_path, *argv) == expected


@pytest.mark.parametrize(
    "text, status",
    [
        ("raise SystemExit(7)", 7),
        ("raise SystemExit('no data')", 1),
        ("def f(): return {}['key']\nf()", 1),
        ("x = (", 1),
        ("import sys\nsys.excepthook = lambda *a: print('my hook')\n1 / 0", 1),
        (INTERRUPTED, -signal.SIGINT),
        ("import signal\nsignal.raise_signal(signal.SIGTERM)", -signal.SIGTERM),
        ("import threading\nthreading.Thread(target=lambda: 1 / 0).start()", 0),
    ],
)
def test_the_program_ends_as_it_would(write, tmp_path, text, status):
    write(text, torch=False)
    expected = python(tmp_path, "train.py")
    assert expected[0] == status
    assert run(tmp_path, "train.py") == expected


@pytest.mark.parametrize(
    "argv, said",
    [
        ([], "name the program"),
        (["absent.py"], "absent.py: cannot open the program"),
        (["-m", "absent"], "no module is called `absent`"),
        (["--report", "nowhere/r.json", "train.py"], "cannot write the report"),
        (["--report", "train.py", "train.py"], "would overwrite the program"),
        (["--catalog", "nowhere", "train.py"], "not a catalog folder"),
    ],
)
def test_a_wrong_call_is_refused_before_the_program_starts(write, tmp_path, argv, said):
    write("print('started')", torch=False)
    status, out, err = run(tmp_path, *argv)
    assert (status, out) == (2, "")
    assert said in err and "Traceback" not in err


def test_the_report_stays_where_it_was_asked_for_and_no_old_one_is_left(write, tmp_path):
    write("import os\nos.mkdir('deeper')\nos.chdir('deeper')", torch=False)
    run(tmp_path, "--report", "r.json", "train.py")
    assert json.loads((tmp_path / "r.json").read_text()) == {"findings": []}
    write("import os\nos._exit(3)", torch=False)
    assert run(tmp_path, "--report", "r.json", "train.py")[0] == 3
    assert not (tmp_path / "r.json").exists()


@pytest.mark.parametrize(
    "held",
    [
        b"print('my training')\n",
        b'{"lr": 0.1}',
        b'{"findings": ["of a study"]}',
        b'{"findings": [], "author": "me"}',
        b"\x80\x02\xff",
    ],
)
def test_a_report_never_replaces_a_file_that_is_not_one(write, tmp_path, held):
    (tmp_path / "train.py").write_bytes(held)
    write("lr: 0.1", "config.yaml", torch=False)
    status, _, err = run(tmp_path, "--report", "train.py", "config.yaml")
    assert status == 2 and "train.py: this file is not a report" in err
    assert (tmp_path / "train.py").read_bytes() == held


def test_nor_one_that_the_program_writes_meanwhile(write, tmp_path):
    write("with open('out.json', 'w') as file: file.write('[0.93]')", torch=False)
    status, _, err = run(tmp_path, "--report", "out.json", "train.py")
    assert status == 0 and "no report replaces it" in err
    assert (tmp_path / "out.json").read_text() == "[0.93]"


@pytest.mark.parametrize(
    "held", ["", '{"findings": [{"id": "a", "file": null, "line": null, "cause": null}]}']
)
def test_an_empty_file_or_an_earlier_report_is_replaced(write, tmp_path, held):
    write("", torch=False)
    (tmp_path / "r.json").write_text(held)
    assert run(tmp_path, "--report", "r.json", "train.py") == (0, "", "")
    assert json.loads((tmp_path / "r.json").read_text())["findings"] == []


def test_tracing_begins_when_the_program_imports_torch(write, tmp_path):
    text = """
        import os
        os.environ["OMP_NUM_THREADS"] = "1"
        import torch
        print(torch.get_num_threads())
        y = torch.ones(2, requires_grad=True).exp()
        y += 1
        y.sum().backward()
    """
    write(text, torch=False)
    status, out, err = run(tmp_path, "train.py")
    assert (status, out) == (1, "1\n")
    assert "the line at fault is train.py:7" in err


def test_ctrl_c_under_the_audit_gives_the_notes_and_ends_by_the_signal(write, tmp_path):
    training = """
    net = nn.Linear(2, 1)
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for _ in range(4):
        net(torch.ones(2)).backward()
        optimizer.step()
    """
    write(training + INTERRUPTED)
    status, _, err = run(tmp_path, "--audit", "train.py")
    assert status == -signal.SIGINT
    assert err.count("KeyboardInterrupt") == 1 and "missing-zero-grad" in err


@pytest.mark.parametrize("program", [["train.py"], ["repro.py"], ["-m", "repro"]])
def test_beside_a_repro_py_the_other_command_works_and_leaves_it_the_name(write, tmp_path, program):
    text = """
        def fail():
            import torch
            torch.ones(2, requires_grad=True).exp().add_(1).sum().backward()
        if __name__ == "__main__":
            import repro
            repro.fail()
    """
    for name in ("repro.py", "train.py"):
        write(text, name, torch=False)
    if program != ["train.py"]:  # once with torch is enough
        write(text.replace("import torch", "raise SystemExit(5)"), "repro.py", torch=False)
    command = Path(sys.executable).with_name("autograd-errors")
    status, _, err = python(tmp_path, command, "run", *program)
    if program != ["train.py"]:
        assert (status, err) == (5, "")
    else:
        assert "line at fault is repro.py:4" in err
        assert "autograd-errors show modified-inplace" in err

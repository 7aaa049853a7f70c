import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from catalogs import call, command, write_entry

from repro.cli import reproduce
from repro.fixing.outcome import Program
from repro.fixing.trial import preloading, runner

RESIDUAL = Path(__file__).parent / "programs" / "residual.py"


@pytest.fixture
def shared(fixer, monkeypatch):
    monkeypatch.setattr(runner, "Runner", lambda _: contextlib.nullcontext(fixer))


def test_it_says_what_it_will_run_and_prints_a_diff_that_git_applies(tmp_path):
    program = Path(shutil.copy(RESIDUAL, tmp_path / "train.py"))
    done = command("fix", "train.py", cwd=tmp_path)
    assert (done.returncode, done.stdout[:7]) == (0, b"proved:"), done.stderr
    said = done.stderr.decode()
    assert said.index("network is not guarded") < said.index("more runs") < said.index("run 2 of")
    assert (os.listdir(tmp_path), program.read_text()) == (["train.py"], RESIDUAL.read_text())
    verdict = done.stdout.decode().partition("\n--- a/")[0]
    assert verdict in (RESIDUAL.parents[3] / "README.md").read_text()
    subprocess.run(["git", "apply"], input=done.stdout, cwd=tmp_path, check=True)
    assert program.read_text() == RESIDUAL.read_text().replace("out += x", "out = out + x")


def test_apply_writes_a_proved_edit_to_a_module_and_reports_it(shared, write):
    text = "import sys\nh = a(torch.ones(3)).exp()\nh *= int(sys.argv[2])\nh.sum().backward()\n"
    program = write(text, "package/train.py")
    Path("r.json").write_text('{"findings": [], "verdict": "none", "fix": {}}')
    done = call("fix", "--apply", "--report", "r.json", "-m", "package.train", "--apply", "2")
    report = json.loads(Path("r.json").read_text())
    assert (done.status, report["verdict"], report["fix"]["applied"]) == (0, "proved", True)
    assert report["findings"][0]["id"] == "modified-inplace"
    assert "+h = h * int(sys.argv[2])\n" in report["fix"]["choices"][0]["diff"]
    assert "\nh = h * int(sys.argv[2])\n" in program.read_text()


def test_apply_writes_nothing_that_only_runs(shared, write):
    program = write("loss = a(torch.ones(3)).pow(2)\nloss.backward()\n")
    before, done = program.read_text(), call("fix", "--apply", program)
    assert (done.status, program.read_text()) == (1, before)
    assert all(
        words in done.out for words in ("runs:", "Choice 2.", ".sum()", "Nothing was written")
    )


def test_none_gives_the_finding_of_run(shared, write):
    done = call("fix", write("a(torch.ones(3)).argmax().float().backward()"))
    assert (done.status, done.out[:5], "the line at fault is" in done.err) == (1, "none:", True)


@pytest.mark.parametrize("words", [[], ["missing.py"], ["-"], ["-m", "missing"], ["-m"]])
def test_a_wrong_call_is_refused_before_anything_runs(words):
    done = call("fix", *words)
    assert (done.status, "error:" in done.err, "running" in done.err) == (2, True, False)


def test_a_catalog_may_still_have_an_entry_called_fix(tmp_path, monkeypatch):
    root = write_entry(tmp_path / "catalog").parent
    next(root.iterdir()).rename(root / "fix")
    assert json.loads(call("list", "--catalog", root, "--json").out)["entries"][0]["id"] == "fix"
    monkeypatch.setattr(reproduce, "main", lambda argv: argv)
    words = ["fix", "--catalog", str(root), "--timeout", "60"]
    assert call(*words).status == words


def test_only_leading_imports_of_libraries_are_done_before_the_fork(write):
    write("", "mine.py")
    program = write('"""Doc."""\nimport yaml\nimport mine\nimport rich\n', prelude=False)
    assert preloading.statements(Program(str(program))) == ["import yaml", *preloading.ALWAYS]
    program = write("import os\nos.environ['A'] = '1'\nimport torch\n", prelude=False)
    assert preloading.statements(Program(str(program))) == []


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_ctrl_c_or_a_kill_leaves_nothing_running(write, tmp_path, number):
    text = """
        import os, signal, time
        os.environ["SPARES_THIS_TEST"] = "importing torch"
        signal.signal(signal.SIGINT, signal.SIG_IGN), signal.signal(signal.SIGTERM, signal.SIG_IGN)
        if os.fork():
            print("training", flush=True)
        time.sleep(600)
    """
    (temporary := tmp_path / "tmp").mkdir()
    words = [sys.executable, "-m", "repro", "fix", write(text, prelude=False)]
    with subprocess.Popen(
        words,
        stderr=subprocess.PIPE,
        env={**os.environ, "TMPDIR": str(temporary)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        assert b"training\n" in running.stderr
        running.send_signal(number)
        running.communicate(timeout=120)  # it ends when no process holds the pipe
    assert running.returncode == (130 if number == signal.SIGINT else -number)
    assert list(temporary.iterdir()) == []

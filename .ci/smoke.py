"""Tries `explain`, `<id>` and `run` as a user would, on any system: smoke.py [NAME...]"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM = """\
import torch

weight = torch.ones(2, requires_grad=True)
out = weight.sigmoid()
out += 1
out.sum().backward()
"""


def repro(folder: Path, *argv: str, status: int = 0) -> str:
    command = [sys.executable, "-m", "repro", *argv]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode != status:
        sys.exit(f"{argv} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def explain(folder: Path) -> bool:
    message = "RuntimeError: grad can be implicitly created only for scalar outputs\r\n"
    (folder / "crash.log").write_text(message, encoding="utf-16")  # as PowerShell's `>` does
    return repro(folder, "explain", "crash.log").startswith("non-scalar-backward")


def entry(folder: Path) -> bool:
    forked = repro(folder, "ddp-unfinished-reduction/unused-layer", "--timeout", "300")
    plain = repro(folder, "non-scalar-backward/empty-loss", "--timeout", "300")
    return "Check passed" in plain and ("Check passed" in forked or "reproduced on" in forked)


def run(folder: Path) -> bool:
    (folder / "train.py").write_text(PROGRAM)
    repro(folder, "run", "--report", "report.json", "train.py", status=1)
    return json.loads((folder / "report.json").read_text())["findings"][0]["line"] == 5


if __name__ == "__main__":
    trials = {trial.__name__: trial for trial in (explain, entry, run)}
    for name in sys.argv[1:] or trials:
        with tempfile.TemporaryDirectory() as scratch:
            if not trials[name](Path(scratch)):
                sys.exit(f"{name}: wrong answer")
        print(f"{name}: ok")

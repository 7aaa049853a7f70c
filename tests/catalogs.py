"""Writes small catalogs, and calls the command line on them."""

import contextlib
import io
import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import yaml

from repro.cli.main import main

ROOT = Path(__file__).parent.parent
MESSAGE = "grad can be implicitly created only for scalar outputs"
SETUP = "import torch\n\nw = torch.tensor([1.0, 2.0], requires_grad=True)\n"
BROKEN = SETUP + "loss = w * w  # <- at fault\nloss.backward()\n"
FIXED = SETUP + "loss = (w * w).mean()\nloss.backward()\n"
SUMMED = SETUP + "loss = (w * w).sum()\nloss.backward()\n"
HALVED = SETUP + "loss = (w * w).sum() / 2\nloss.backward()\n"
CHECK = """\
import torch


def check(script):
    assert script.w.grad is not None
    assert torch.allclose(script.w.grad, script.w.detach())


def measure(script):
    return {"first gradient": script.w.grad[0] / 3}
"""


def cause(broken=BROKEN, fixed=FIXED, check=CHECK, trap=None, fails="wrong-values", **fields):
    """`trap` and `other`, an alternative, are sources. `trap_x` is the trap's field `x`."""
    other = fields.pop("other", None)
    of_other = {key[6:]: fields.pop(key) for key in list(fields) if key.startswith("other_")}
    if other:
        offer = {"when": "you divide by hand", "remedy": "Halve the sum.", **of_other}
        fields["alternatives"] = [offer]
    of_trap = {key[5:]: fields.pop(key) for key in list(fields) if key.startswith("trap_")}
    files = {"broken.py": broken, "fixed.py": fixed, "check.py": check, "trap_it.py": trap}
    files["fixed_other.py"] = other
    return files, fields, {"fails": fails, "harm": "It sums the losses.", **of_trap}


def write_entry(root, entry_id="vector-loss", causes=None, **fields):
    folder = Path(root) / entry_id
    described = []
    for name, (files, more, trap) in (causes or {"unreduced": cause(trap=SUMMED)}).items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        for file, source in files.items():
            if source is not None:
                (folder / name / file).write_text(source, encoding="utf-8")
        traps = [{"script": f"{name}/trap_it.py", **trap}] if files["trap_it.py"] else []
        described.append(
            {
                "id": name,
                "title": f"The cause {name}",
                "remedy": "Take the mean.",
                "explanation": "The loss has two elements.",
                "repro": f"{name}/broken.py",
                "fix": f"{name}/fixed.py",
                "check": f"{name}/check.py",
                "traps": traps,
                **more,
            }
        )
        if files["fixed_other.py"]:
            script = f"{name}/fixed_other.py"
            described[-1]["alternatives"] = [{"script": script, **more["alternatives"][0]}]
    entry = {
        "title": "A loss with several elements",
        "area": "backward-call",
        "kind": "error",
        "messages": [MESSAGE],
        "summary": "Backward needs one number.",
        "causes": described,
        **fields,
    }
    text = yaml.safe_dump({k: v for k, v in entry.items() if v is not None}, sort_keys=False)
    (folder / "entry.yaml").write_text(text, encoding="utf-8")
    return folder


def call(*argv):
    """The command line, in this process."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(word) for word in argv])
        except SystemExit as stop:
            status = stop.code
    return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())


def command(*argv, python=sys.executable, **options):
    """The command line, in a process of its own."""
    words = [str(word) for word in (python, "-m", "repro", *argv)]
    return subprocess.run(words, capture_output=True, **options)


def verified(root, *argv):
    """The scripts of a report, by cause and role."""
    report = json.loads(call("verify", "--catalog", root, "--json", *argv).out)
    return {(row["cause"], row["role"]): row for row in report["scripts"]}


def snapshot(root):
    return {path: path.read_bytes() for path in Path(root).rglob("*") if path.is_file()}

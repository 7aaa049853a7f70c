"""`fix` on a program that uses the device. The stand-in starts only in a process that no fork made
after it had started, as CUDA does."""

from pathlib import Path

import pytest
from catalogs import command

RESIDUAL = Path(__file__).parents[1] / "fixing" / "programs" / "residual.py"


@pytest.mark.parametrize("first_line", ["", "import starts_cuda\n"])
def test_a_write_on_the_device_is_proved(python, tmp_path, monkeypatch, first_line):
    """A library may start CUDA when it is imported, and then nothing may be imported early."""
    (library := tmp_path / "site-packages").mkdir()
    (library / "starts_cuda.py").write_text("import torch\ntorch.ones(1).cuda()\n")
    monkeypatch.setenv("PYTHONPATH", str(library), prepend=":")
    text = RESIDUAL.read_text().replace("nn.Linear(32, 1))", "nn.Linear(32, 1)).cuda()")
    text = text.replace("randn(64, 8)", "randn(64, 8).cuda()")
    (tmp_path / "train.py").write_text(first_line + text)
    done = command("fix", "train.py", python=python, cwd=tmp_path, text=True)
    assert (done.returncode, "+        out = out + x" in done.stdout) == (0, True), done.stderr
    assert "torch.cuda.FloatTensor" in done.stderr

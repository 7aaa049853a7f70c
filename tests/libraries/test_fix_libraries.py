"""`fix` on a program whose checkpoints are written by a library's native code."""

import os
import subprocess
import sys

PROGRAM = """\
import torch
from safetensors.torch import load_file, save_file

model = torch.nn.Linear(3, 3)
for step in range(4):
    save_file(model.state_dict(), "model.safetensors")
    model.load_state_dict(load_file("model.safetensors"))
    hidden = model(torch.randn(3)).tanh()
    hidden += step
    hidden.sum().backward()
"""


def test_safetensors_reads_back_what_it_saved_and_the_real_file_stays(tmp_path):
    (tmp_path / "train.py").write_text(PROGRAM)
    (tmp_path / "model.safetensors").write_text("last week's")
    words = [sys.executable, "-m", "repro", "fix", "train.py"]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.startswith("proved:"), done.stdout + done.stderr
    assert (tmp_path / "model.safetensors").read_text() == "last week's"
    assert sorted(os.listdir(tmp_path)) == ["model.safetensors", "train.py"]

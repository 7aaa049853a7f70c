import textwrap

import pytest
from fixing.fixer import Fixer

PRELUDE = """\
import copy
import torch
import torch.nn.functional as F
from torch import nn
a, b, head = nn.Linear(3, 3), nn.Linear(3, 3), nn.Linear(3, 1)
def sgd(*parts): return torch.optim.SGD([p for part in parts for p in part.parameters()], lr=0.1)
def update(loss, opt): opt.zero_grad(); loss.backward(); opt.step()
def train(forward, *parts):
    opt = sgd(*parts)
    for _ in range(4):
        update(forward(torch.randn(4, 3)), opt)
"""


@pytest.fixture(scope="session")
def fixer():
    with Fixer() as fixer:
        yield fixer


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text, name="train.py", prelude=True):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(PRELUDE * prelude + textwrap.dedent(text))
        return path

    return write


@pytest.fixture
def forward(write):
    """A program that trains the three layers on the loss that these lines return."""

    def forward(body, before="", parts="a, b, head", name="train.py"):
        body = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
        text = f"{textwrap.dedent(before)}\ndef forward(x):\n{body}\ntrain(forward, {parts})\n"
        return write(text, name)

    return forward

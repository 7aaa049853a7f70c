"""Follows a finding's advice to the letter, and compares the training with a reference's."""

import json
import textwrap
from typing import NamedTuple

import pytest
from tracing import edits

# Every case starts from these layers and data, and is judged by the layers' weights and gradients.
PRELUDE = """\
import copy, random
import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint
torch.manual_seed(0)
a, b, head = nn.Linear(3, 3), nn.Linear(3, 3), nn.Linear(3, 1)
layers = nn.ModuleList([a, b, head])
x, y, batches = torch.randn(4, 3), torch.randn(4, 1), torch.randn(3, 4, 3)
def sgd(*parts): return torch.optim.SGD([p for part in parts for p in part.parameters()], lr=0.1)
def update(loss, opt): opt.zero_grad(); loss.backward(); opt.step()
watched = list(layers.parameters())
"""
ENDING = """
import json
values = [t.detach().flatten().tolist() for p in watched for t in (p, p.grad) if t is not None]
print(json.dumps([[p.grad is None for p in watched], sum(values, [])]))
"""


class Follow(NamedTuple):
    """One choice. Without `by_hand`, the advice's own edits are made."""

    says: str  # words of the choice, which `by_hand` carries out
    reference: str  # a program that computes what the choice promises, in another way
    by_hand: dict | None = None


def case(name, broken, *follows, audit=False):
    """The first of `follows` must be the advice's first choice."""
    return pytest.param(textwrap.dedent(broken), follows, audit, id=name)


def check(runner, tmp_path, broken, follows, audit):
    program, source = tmp_path / "train.py", PRELUDE + broken + ENDING
    program.write_text(source)
    outcome = runner.traced(program, *["--audit"] * audit)
    assert len(outcome.findings) == 1, outcome.err
    choices = outcome.findings[0]["choices"]
    for number, follow in enumerate(follows):
        fitting = [one for one in choices if follow.says in f"{one['question']} {one['change']}"]
        assert fitting and (number or fitting[0] is choices[0]), outcome.err
        got = _trained(runner, program, _followed(source, fitting[0], follow))
        wanted = _trained(runner, program, PRELUDE + textwrap.dedent(follow.reference) + ENDING)
        assert got[0] == wanted[0], follow.says
        assert got[1] == pytest.approx(wanted[1], rel=1e-4, abs=1e-5), follow.says


def _followed(source, choice, follow):
    if follow.by_hand is None:
        assert choice["edits"], choice
        return edits.applied(source, choice["edits"])
    for old, new in follow.by_hand.items():
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def _trained(runner, program, source):
    program.write_text(source)
    outcome = runner.plain(program)
    assert outcome.status == 0, source + outcome.err
    return json.loads(outcome.out.splitlines()[-1])

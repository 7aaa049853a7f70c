"""`verify --mutants` names a spoiled fix that a weak check lets through."""

import json

import pytest
from catalogs import SETUP, call, cause, write_entry

from repro.verification import mutating

START = SETUP + "b = torch.tensor([3.0, 5.0], requires_grad=True)\n"
BROKEN = START + "loss = w * b  # <- at fault\nloss.backward()\n"
FIXED = START + "loss = (w * b).mean()\nloss.backward()\n"
OF_W = "def check(s):\n    assert s.w.grad is not None and s.w.grad.tolist() == [1.5, 2.5]\n"
OF_BOTH = OF_W + "    assert s.b.grad is not None and s.b.grad.tolist() == [0.5, 1.0]\n"


def test_a_check_of_one_tensor_lets_a_stray_detach_through(tmp_path):
    causes = {"weak": cause(BROKEN, FIXED, OF_W), "strong": cause(BROKEN, FIXED, OF_BOTH)}
    write_entry(tmp_path, causes=causes)
    done = call("verify", "--mutants", "--json", "--catalog", tmp_path)
    report = json.loads(done.out)
    assert (done.status, {row["status"] for row in report["scripts"]}) == (1, {"passed"})
    assert report["mutants"]["changed_a_gradient"] == 8  # of each: two detaches, sum, division
    assert report["mutants"]["accepted"] == [
        {
            "path": "vector-loss/weak/fixed.py",
            "kind": "stray detach",
            "line": 5,
            "change": "`b` -> `b.detach()`",
            "changed": "b.grad",
        }
    ]


def test_a_check_of_every_parameter_passes(tmp_path):
    write_entry(tmp_path, causes={"strong": cause(BROKEN, FIXED, OF_BOTH)})
    done = call("verify", "--mutants", "--catalog", tmp_path)
    assert (done.status, "4 changed a gradient, 0 of those accepted" in done.out) == (0, True)


@pytest.mark.parametrize(
    ("line", "spoiled"),
    [
        ("y = f(x)", "y = f(x.detach())"),
        ("y = x.sum()", "y = x.mean()"),
        ("y = f(reduction='mean')", "y = f(reduction='sum')"),
        ("optimizer.zero_grad()", "pass"),
        ("y = f(create_graph=True)", "y = f(create_graph=False)"),
        ("y = f(dim=1)", "y = f()"),
        ("y = a - b", "y = a + b"),
        ("y = a < b", "y = a > b"),
        ("y = -a", "y = a"),
        ("h = h.detach()", "h = h"),
        ("h = h.detach()", "h = h.detach() * 0"),
    ],
)
def test_only_the_lines_that_the_fix_changed_are_spoiled(line, spoiled):
    kept = "z = g(u + v, True)\n"
    sources = [mutant.source for mutant in mutating.mutants(kept + "bad()\n", kept + line)]
    assert kept + spoiled in sources
    assert all(source.startswith(kept) for source in sources)

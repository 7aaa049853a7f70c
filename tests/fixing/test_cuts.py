import re

import pytest
from fixing.fixer import added

from repro.fixing.result import Verdict

WHOLE = "h = a(x)\nreturn head(b(h) + x).pow(2).mean()"


@pytest.mark.parametrize(
    "first",
    [
        "h = a(x).detach().clone().requires_grad_()",
        "h = torch.from_numpy(a(x).detach().numpy())",
        "with torch.no_grad():\n    h = a(x)",
        "h = torch.tensor([v.item() for v in a(x).flatten()]).view(4, 3)",
    ],
)
def test_a_silent_cut_is_proved_and_trains_as_the_whole_model_does(fixer, forward, first):
    program = forward(WHOLE.replace("h = a(x)", first))
    result = fixer.fix(program, audit=True)
    assert result.verdict is Verdict.PROVED, result.reason
    assert "`a.weight` and `a.bias`" in " ".join(result.shown[0].evidence)
    assert fixer.trains_like(program, result.shown[0].patch, forward(WHOLE, name="whole.py"))


def test_a_loss_rebuilt_from_numbers_is_proved(fixer, forward):
    body = """
        terms = []
        for row in x:
            terms.append(head(b(a(row))).sum().item())
        loss = torch.tensor(terms).mean()
        return loss
    """
    result = fixer.fix(forward(body))
    assert result.verdict is Verdict.PROVED, result.reason
    assert added(result.shown[0])[1] == "loss = torch.stack(terms).mean()"


EMA = """
def follow():
    for mine, theirs in zip(b.parameters(), a.parameters()):
        mine.data.lerp_(theirs.data, 0.1)
"""
DOUBTS = {
    "two cuts, and either gives every parameter a gradient": (
        "return head(a(x)).detach().mean() + head(a(-x)).detach().pow(2).mean()",
        "",
        "more than one value",
    ),
    "a second silent cut": (
        "h = a(x).detach()\ng = b(x).detach()\nreturn head(h + g).mean()",
        "",
        "Another cut is left",
    ),
    "a second cut that takes no parameter's whole gradient": (
        "h = a(x).detach()\ng = b(x)\nreturn head(h + g + g.exp().detach()).mean()",
        "",
        "Another cut is left",
    ),
    "one helper cuts the prediction and the target": (
        "return F.mse_loss(head(code(x)), code(-x)[:, :1])",
        "def code(x):\n    return a(x).detach()",
        "more than one value",
    ),
    "one decorator covers two networks": (
        "return F.mse_loss(run(a, x), run(b, x))",
        "@torch.no_grad()\ndef run(net, x):\n    return net(x)",
        "more than one value",
    ),
    "a target": ("return (head(a(x)) - b(x).detach()).pow(2).mean()", "", "as a target would"),
    "one class cuts a student and a teacher": (
        "return F.mse_loss(head(one(x)), two(x)[:, :1])",
        "class Cutting(nn.Sequential):\n"
        "    def forward(self, x):\n"
        "        return self[0](x).detach()\n"
        "one, two = Cutting(a), Cutting(b)",
        "as a target would",
    ),
    "a step function is left": (
        "return head(b(x).detach() - a(x).round()).pow(2).mean()",
        "",
        "still do not learn",
    ),
    "an averaged teacher": (
        "follow()\nreturn head(a(x) + b(x).detach()).pow(2).mean()",
        EMA,
        "without gradients",
    ),
    "a part in eval": ("return head(a(x).detach()).mean()", "a.eval()", "`eval()`"),
    "a telling name": ("frozen = a(x).detach()\nreturn head(frozen).mean()", "", "`frozen`"),
    "an option": (
        "h = a(x)\nif LINEAR:\n    h = h.detach()\nreturn head(h).mean()",
        "LINEAR = True",
        "condition",
    ),
    "straight through": (
        "h = a(x)\nh = h + (b(h) - h).detach()\nreturn head(h).mean()",
        "",
        "straight-through",
    ),
    "a network outside the optimizer": (
        "h = (a(x) + other(x)).detach()\nreturn head(h).mean()",
        "other = nn.Linear(3, 3)",
        "no optimizer holds",
    ),
    "a frozen student and a detached teacher": (
        "return (a(x) * head.weight - b(x).detach()).pow(2).mean()",
        "a.requires_grad_(False), head.requires_grad_(False)",
        "frozen parameters",
    ),
    "a sample": (
        "h = torch.distributions.Normal(a(x), 1.0).sample()\nreturn head(h).mean()",
        "",
        "sample",
    ),
}


@pytest.mark.parametrize(("body", "before", "doubt"), DOUBTS.values(), ids=DOUBTS)
def test_a_cut_that_may_be_meant_or_is_not_alone_only_runs(fixer, forward, body, before, doubt):
    parts = "a, head" + ", b" * bool(re.search(r"\bb\b", body + before))
    result = fixer.fix(forward(body, before, parts), audit=True)
    assert (result.verdict, doubt in result.reason) == (Verdict.RUNS, True), result.reason


def test_a_silent_cut_needs_audit(fixer, forward):
    result = fixer.fix(forward("return head(a(x).detach()).mean()"))
    assert (result.verdict, result.runs) == (Verdict.NONE, 1)

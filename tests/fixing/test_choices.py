"""Errors for which only the author knows the repair. Each repair here is written another way."""

import textwrap

import pytest

from repro.fixing.result import Verdict

LOOP = "opt, other = sgd(a), sgd(head)\n{}\nfor x in torch.randn(3, 4, 3):\n{}"
GAN = """
    fake = a(x)
    mine = head(fake).pow(2).mean()
    judged = head(fake.detach()).mean()
    other.zero_grad()
    judged.backward()
    other.step()
    opt.zero_grad()
    mine.backward()
    opt.step()
"""
STATE = "    h = a(x + h).tanh()\n    update(h.sum(), opt)"
CASES = {
    "a state": (
        ("h = torch.zeros(4, 3)", STATE),
        ("h = torch.zeros(4, 3)", STATE.replace("+ h", "+ h.detach()")),
        ("", STATE.replace(" + h", "")),
    ),
    "a step between forward and backward": (
        ("", GAN),
        (
            "",
            "    update(head(a(x).detach()).mean(), other); update(head(a(x)).pow(2).mean(), opt)",
        ),
        (
            "",
            "    opt.zero_grad(); head(a(x)).pow(2).mean().backward()\n"
            "    update(head(a(x).detach()).mean(), other); opt.step()",
        ),
    ),
    "two losses": (
        ("", "    h = a(x).exp()\n    h.sum().backward()\n    h.max().backward()\n    opt.step()"),
        ("", "    a(x).exp().sum().backward(); a(x).exp().max().backward(); opt.step()"),
    ),
    "computed before the loop": (
        ("scale = a.bias.exp()", "    update((a(x) * scale).sum(), opt)"),
        ("", "    update((a(x) * a.bias.exp()).sum(), opt)"),
    ),
    "a running total": (
        ("total = 0", "    loss = a(x).exp().sum()\n    total += loss\n    total.backward()"),
        ("", "    a(x).exp().sum().backward()"),
    ),
    "a masked loss": (
        ("", "    mask = x > 0\n    loss = a(x).exp() * mask\n    update(loss, opt)"),
        ("", "    update(a(x).exp()[x > 0].mean(), opt)"),
        ("", "    update(a(x).exp()[x > 0].sum(), opt)"),
    ),
    "a mask of whole rows": (
        ("mask = torch.eye(4)[:, :1]", "    loss = a(x).exp() * mask\n    update(loss, opt)"),
        ("", "    update(a(x).exp()[0].mean(), opt)"),
    ),
}


@pytest.mark.parametrize("programs", CASES.values(), ids=CASES)
def test_each_repair_is_among_the_choices_and_none_is_proved(fixer, write, programs):
    broken, *repairs = (textwrap.dedent(LOOP.format(*one)) for one in programs)
    program = write(broken)
    result = fixer.fix(program)
    assert result.verdict is Verdict.RUNS
    for repair in repairs:
        path = write(repair, "repair.py")
        assert any(fixer.trains_like(program, one.patch, path) for one in result.shown), repair
    assert not any(b"retain_graph" in one.patch.diff() for one in result.shown)


def test_a_move_that_lets_one_loss_spoil_the_others_step_is_refused(fixer, write):
    result = fixer.fix(write(LOOP.format("", GAN)))
    assert [why for _, why in result.refused if "gradients of a step" in why]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1 / 0", "not autograd's: ZeroDivisionError"),
        ("import os; os._exit(3)", "ended without a result"),
        ("a(torch.ones(3)).argmax().float().backward()", "No small edit"),
    ],
)
def test_none_says_why(fixer, write, text, reason):
    result = fixer.fix(write(text))
    assert (result.verdict, reason in result.reason) == (Verdict.NONE, True), result.reason

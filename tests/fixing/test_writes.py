import pytest
from fixing.fixer import added

from repro.fixing.result import Verdict


@pytest.mark.parametrize(
    ("write_", "mended", "in_repair"),
    [
        ("h -= b(x) - 1", "h = h - (b(x) - 1)", "h = h - b(x) + 1"),
        ("h.mul_(2).add_(b(x))", "h = h.mul(2).add(b(x))", "h = 2 * h + b(x)"),
        # torch's own `allow_mutation_on_saved_tensors` misses a write that starts at an offset.
        ("h[1:] = b(x)[1:]", "h = h.clone()", "h = torch.cat([h[:1], b(x)[1:]])"),
        ("h = F.relu(h, inplace=True)", "h = F.relu(h, inplace=False)", "h = h.relu()"),
    ],
)
def test_a_write_is_proved_and_trains_as_a_repair_does(fixer, forward, write_, mended, in_repair):
    body = "h = a(x).tanh()\n{}\nreturn head(h).pow(2).mean()"
    program = forward(body.format(write_))
    result = fixer.fix(program)
    assert (result.verdict, added(result.shown[0])) == (Verdict.PROVED, [mended])
    repair = forward(body.format(in_repair), name="repair.py")
    assert fixer.trains_like(program, result.shown[0].patch, repair)


def test_two_writes_are_both_mended_in_an_imported_file_with_dropout(fixer, write, forward):
    helper = """
        def block(layer, x):
            h = layer(x).sigmoid()
            h += x
            g = h.exp()
            g *= 2
            return g
    """
    write(helper, "blocks.py", prelude=False)
    program = forward("return head(F.dropout(block(a, x))).mean()", "from blocks import block")
    result = fixer.fix(program)
    assert (result.verdict, added(result.shown[0])) == (Verdict.PROVED, ["h = h + x", "g = g * 2"])


@pytest.mark.parametrize(
    ("before", "loss"),
    [("", "h + b(h.relu_())"), ("act = nn.ReLU(inplace=True)", "h + b(act(h))")],
)
def test_a_write_that_also_changed_an_alias_is_a_choice(fixer, forward, before, loss):
    result = fixer.fix(forward(f"h = a(x).tanh()\nreturn head({loss}).mean()", before))
    assert (result.verdict, "under another name" in result.reason) == (Verdict.RUNS, True)
    said = [" ".join(one.evidence) for one in result.shown]
    assert [("loss changes" in one, "stays the same" in one) for one in said] == [
        (True, False),
        (False, True),
    ]


def test_an_in_place_layer_is_proved_in_a_model_that_is_pickled(fixer, forward):
    before = "act = nn.ReLU(True)\ntorch.save(act, 'act.pt')"
    result = fixer.fix(forward("return head(act(a(x).tanh())).mean()", before))
    assert (result.verdict, added(result.shown[0])) == (Verdict.PROVED, ["act = nn.ReLU(False)"])


def test_a_write_for_the_caller_is_kept_though_it_changes_nothing_yet(fixer, forward):
    """Out of place it would pass every comparison, and never clamp the caller's tensor again."""
    limit = "def limit(t):\n    t.clamp_(max=50)\n    return t.mean()"
    body = "h = a(x).exp()\nlimit(h)\nreturn head(h).mean()"
    result = fixer.fix(forward(body, limit))
    assert (result.verdict, added(result.shown[0])) == (Verdict.PROVED, ["h = a(x).exp().clone()"])


def test_an_alias_that_is_read_only_after_the_trial_ends_counts(fixer, forward):
    body = "h = a(x).exp()\nseen.append(h.detach())\nh.clamp_(max=1)\nreturn head(h).mean()"
    result = fixer.fix(forward(body, "seen = []"))
    assert "h = h.clamp(max=1)" not in added(result.shown[0]) or result.verdict is Verdict.RUNS


def test_an_edit_that_keeps_the_loss_and_changes_the_gradient_is_refused(fixer, forward):
    """Under `no_grad`, the form without the underscore loses the graph."""
    body = "h = a(x).exp()\nwith torch.no_grad():\n    h.mul_(2)\nreturn head(h).mean()"
    result = fixer.fix(forward(body))
    assert "h = h.mul(2)" not in [row for one in result.shown for row in added(one)]
    assert any("gradients differ" in why for _, why in result.refused)


def test_nothing_is_proved_where_the_reference_cannot_run(fixer, forward):
    """`torch.func.grad` refuses hooks on saved tensors."""
    body = """
        h = a(torch.func.grad(lambda v: v.sin().sum())(x)).tanh()
        h += 1
        return head(h).mean()
    """
    result = fixer.fix(forward(body))
    assert (result.verdict, added(result.shown[0])) == (Verdict.RUNS, ["h = h + 1"])


def test_gradients_that_are_not_finite_prove_nothing(fixer, forward):
    result = fixer.fix(forward("h = a(x).tanh()\nh -= 5\nreturn head(h.sqrt()).mean()"))
    assert (result.verdict, "not finite" in result.reason) == (Verdict.RUNS, True)


def test_every_usual_source_of_random_numbers_is_seeded(fixer, forward):
    noise = "random.random() + np.random.rand() + np.random.default_rng().random()"
    body = f"h = a(x).tanh()\nh += {noise}\nreturn head(h).mean()"
    assert fixer.fix(forward(body, "import random, numpy as np")).verdict is Verdict.PROVED


def test_a_program_that_does_not_fail_the_same_way_twice_gets_none(fixer, forward):
    body = "h = a(x).tanh()\nh += random.SystemRandom().random()\nreturn head(h).mean()"
    result = fixer.fix(forward(body, "import random"))
    assert (result.verdict, "same way twice" in result.reason) == (Verdict.NONE, True)
    assert result.findings[0].id == "modified-inplace"


def test_an_error_that_the_program_catches_is_mended(fixer, write):
    program = write("""
        for _ in range(5):
            h = a(torch.randn(4, 3)).tanh()
            h += 1
            try:
                h.sum().backward()
            except RuntimeError:
                pass
    """)
    assert fixer.fix(program).verdict is Verdict.PROVED


def test_a_line_in_an_installed_library_is_never_edited(fixer, write, forward):
    write("def shift(h):\n    h += 1\n    return h\n", "site-packages/lib.py", prelude=False)
    before = "import sys; sys.path.append('site-packages'); from lib import shift"
    program = forward("h = a(x).tanh()\nreturn head(shift(h)).mean()", before)
    result = fixer.fix(program)
    assert result.verdict is Verdict.RUNS
    assert {path for one in result.shown for path in one.patch.changed} == {str(program)}

"""The audit against every silent entry: what it notices, and whether its advice repairs it."""

import pytest
from tracing import edits
from tracing.test_catalog import ENTRIES, ROOT, can_run

from repro.catalog import audited, scripts

CAUSES = {
    f"{key}/{cause.id}": cause
    for key, entry in ENTRIES.items()
    if entry.kind == "silent"
    for cause in entry.causes
}
RUNNABLE = sorted(name for name, cause in CAUSES.items() if can_run(cause))
# The NaN is what needs mending. Clipping only spreads it.
NOTED_AS = {"clipping-spreads-nan": "nan-gradient"}
WITH_AN_OPTIMIZER = """
import gc
made = [one for one in gc.get_objects() if type(one) is torch.nn.Parameter]
torch.optim.SGD(made, lr=0.1).step()
"""
# Where the first choice comes without edits: its words, and those words carried out.
BY_HAND = {
    "checkpoint-stale-closure/loop-variable": (
        "also add `options=options.copy()`",
        {"lambda h:": "lambda h, layer=layer, options=options.copy():"},
    ),
    "clipping-scaled-gradients/several-optimizers": (
        "step them only if the norm is finite",
        {
            "nn.utils.clip": "[*map(scaler.unscale_, optimizers)]\n    norm = nn.utils.clip",
            "scaler.step(": "norm.isfinite() and scaler.step(",
        },
    ),
    "constant-loss-term/computed-in-numpy": (
        "Keep the value a tensor",
        {"np.diff(signal.detach().cpu().numpy())": "torch.diff(signal)", "float(": "("},
    ),
    "custom-backward-not-called/backward-on-module": (
        "into a `torch.autograd.Function`",
        {
            "    def forward(self, weight):\n        return self.scale *": (
                "    def forward(self, weight):\n"
                "        return Moved.apply(weight, self.scale)\n"
                "class Moved(torch.autograd.Function):\n"
                "    @staticmethod\n"
                "    def forward(ctx, weight, scale):\n"
                "        ctx.scale, ctx.sign = scale, weight.sign()\n"
                "        return scale *"
            ),
            "def backward(self,": "@staticmethod\n    def backward(ctx,",
            "grad_output * self.scale": "grad_output * ctx.scale, (grad_output * ctx.sign).sum()",
        },
    ),
    "missing-zero-grad/lbfgs-closure": (
        "`optimizer.zero_grad()` at the start of the closure",
        {"def closure():\n": "def closure():\n    optimizer.zero_grad()\n"},
    ),
    "ddp-gradients-not-averaged/second-backward": (
        "becomes a factor of its loss",
        {
            "    loss.backward(retain_graph=True)\n": "",
            "reward.backward(minus_one)": "(loss + minus_one * reward).backward()",
        },
    ),
    "double-softmax/sigmoid-before-logits-loss": (
        "the logits, from before the sigmoid",
        {"criterion(model(inputs)": "criterion(model[0](inputs)"},
    ),
    "hook-registered-repeatedly/sharded-forward": (
        "call its `remove()` there",
        {
            "self.weight.register_hook": (
                "hasattr(self, 'handle') and self.handle.remove()\n"
                "        self.handle = self.weight.register_hook"
            )
        },
    ),
    "frozen-weights-change/batchnorm-statistics": (
        "Call `eval()` on the frozen part right after",
        {"model.train()": "model.train(), backbone.eval()"},
    ),
    "hook-registered-repeatedly/inside-the-loop": (
        "once, before the loop",
        {"    model.weight.register_hook": "    step or model.weight.register_hook"},
    ),
    "nan-gradient/sqrt-of-zero": (
        "make `distances > 0` test the argument",
        {"squared.sqrt": "squared.clamp(min=1e-12).sqrt", "distances > 0": "squared > 0"},
    ),
    "wrong-custom-gradient/grad-output-ignored": (
        "by `grad_output` at line 15. For `scale`: Derive",
        {
            "return scale * torch": "return grad_output * scale * torch",
            "softplus.sum()": "(grad_output * softplus).sum()",
        },
    ),
    "nothing-trainable/input-requires-grad": (
        "Call `requires_grad_()` on the layers",
        {"optimizer = ": "head.requires_grad_()\noptimizer = "},
    ),
    "float16-gradient-underflow/no-loss-scaling": (
        "GradScaler",
        {
            "loss.backward()": "(scaler := torch.amp.GradScaler('cpu')).scale(loss).backward()",
            "optimizer.step()": "scaler.step(optimizer)\nscaler.update()",
        },
    ),
    "nan-gradient/masked-after-loss": (
        "Select the known elements of each input first",
        {"((predictions - targets) ** 2)[known]": "((predictions[known] - targets[known]) ** 2)"},
    ),
    "zero-gradient/softmax-over-one": ("the dimension that holds them", {"dim=-1": "dim=1"}),
    "saved-tensor-overwritten/written-through-data": (
        "`.detach().clone()` in place of `.data`",
        {".data": ".detach().clone()"},
    ),
}


def listed(table):
    return {f"{entry}/{cause}" for entry, causes in table.items() for cause in causes}


def source_of(name, script):
    return scripts.read(ROOT / name.partition("/")[0], script)


def audit(runner, tmp_path, source):
    program = tmp_path / "train.py"
    program.write_text(source)
    outcome = runner.traced(program, "--audit")
    assert outcome.status == 0 and "fault of its own" not in outcome.err, outcome.err
    return outcome


def test_the_tables_name_causes_of_at_least_twenty_silent_entries():
    tables = (audited.AT_THE_LINE, audited.AT_ANOTHER_LINE, audited.WITH_AN_OPTIMIZER)
    assert set().union(*map(listed, tables)) <= CAUSES.keys()
    assert len(audited.AT_THE_LINE) >= 20


@pytest.mark.parametrize("name", RUNNABLE)
def test_a_repro_is_noticed_as_its_page_says(runner, tmp_path, name):
    entry, source = name.partition("/")[0], source_of(name, CAUSES[name].repro)
    if name in listed(audited.WITH_AN_OPTIMIZER):
        source += WITH_AN_OPTIMIZER
    outcome = audit(runner, tmp_path, source)
    if CAUSES[name] in audited.coverage(entry, ENTRIES[entry]).missed:
        assert outcome.findings == []
        return
    assert [note["id"] for note in outcome.findings] == [NOTED_AS.get(entry, entry)], outcome.err
    note = outcome.findings[0]
    if name in listed(audited.AT_THE_LINE):
        assert note["line"] in scripts.fault_lines(source)
        assert_advice_repairs(runner, tmp_path, name, source, note["choices"])
    elif name in listed(audited.AT_ANOTHER_LINE):
        assert note["line"] not in scripts.fault_lines(source)


def assert_advice_repairs(runner, tmp_path, name, source, choices):
    """The catalog's own check is the judge."""
    if name in BY_HAND:
        words, changes = BY_HAND[name]
        assert words in choices[0]["change"]
        for old, new in changes.items():
            assert old in source
            source = source.replace(old, new)
    elif choices and choices[0]["edits"]:
        source = edits.applied(source, choices[0]["edits"])
    else:
        return
    source = source.removesuffix("optimizer.zero_grad()\n")  # a check reads the last gradients
    check = source_of(name, CAUSES[name].check)
    judged = f"{source}\nexec({check!r}, judge := {{}})\njudge['check'](__import__(__name__))"
    program = tmp_path / "mended.py"
    program.write_text(judged)
    outcome = runner.plain(program)
    assert outcome.status == 0, source + outcome.err


@pytest.mark.parametrize("name", RUNNABLE)
def test_no_fix_gets_a_note(runner, tmp_path, name):
    cause = CAUSES[name]
    others = [one.script for one in cause.alternatives if one.needs == type(one.needs)()]
    for script in (cause.fix, *others):
        outcome = audit(runner, tmp_path, source_of(name, script))
        assert outcome.findings == [], outcome.err

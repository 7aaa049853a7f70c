"""Each rule of "verified" can fail, and says why."""

import pytest
from catalogs import BROKEN, CHECK, FIXED, MESSAGE, SETUP, SUMMED, cause, verified, write_entry

ACCEPTS_ALL = "def check(script):\n    assert script.w.requires_grad\n"
BY_VALUE = "def check(script):\n    assert abs(script.kept['slope'][0] - 2 * 1.0) < 1e-6\n"
KEEPS_VALUE = SETUP + "kept = {'slope': (torch.autograd.grad((w * w).sum(), w)[0][0].item(),)}\n"
BY_SHAPE = "def check(script):\n    assert script.loss.dim() == 0\n"
COUNTS = CHECK.partition("def measure")[0] + "def measure(s):\n    return {'kept': len(s.kept)}\n"
STATEFUL = CHECK.replace("detach())\n", "detach())\n    script.w.sum().backward()\n")
WARNS = SETUP + "v = w * 1\n(v * v).mean().backward()\nprint(v.grad)  # <- at fault\n"
MARK = "pass  # <- at fault\n"
INPUT = "x = torch.ones(2)\n"
OF_INPUT = "def check(script):\n    assert script.x.tolist() == [1, 1]\n"
OF_LOSS = "def check(script):\n    assert script.loss.tolist() == [1, 4]\n"
FORWARD = SETUP + "loss = w * w\n"
CATCHES = FORWARD + "try:\n    loss.backward()\nexcept RuntimeError:\n    w.grad = w.detach() * 1\n"

ERRORS = {
    "good": cause(trap=SUMMED),
    "by-values": cause(fixed=KEEPS_VALUE, check=BY_VALUE, proves="values"),
    "by-structure": cause(check=BY_SHAPE, proves="structure"),
    "same-error": cause(trap=BROKEN + "pass\n", fails="same-error"),
    "other-error": cause(
        trap=SETUP + "w.add_(1)\n", fails="other-error", trap_message="a leaf {x}"
    ),
    "grows": cause(
        fixed=FIXED + "kept = [1]\n", trap=FIXED + "kept = [1, 2]\n", check=COUNTS, fails="growth"
    ),
    "empty-repro": cause(broken=""),
    "quiet-repro": cause(broken=SUMMED),
    "raises-it": cause(broken=f"raise RuntimeError({MESSAGE[::-1]!r}[::-1])\n"),
    "holds-it": cause(
        broken=f"(x for x in ()).throw(Exception({MESSAGE[:9]!r} + {MESSAGE[9:]!r}))"
    ),
    "another-error": cause(broken=SETUP + "w.add_(1)\n"),
    "hidden-error": cause(broken=SETUP + "try:\n    (w * w).backward()\nfinally:\n    w.nope\n"),
    "not-python": cause(broken="def (:\n"),
    "same-fix": cause(fixed="# mended\n" + BROKEN),
    "failing-fix": cause(fixed=BROKEN + "pass\n"),
    "empty-fix": cause(fixed="import torch\n"),
    "wrong-fix": cause(fixed=SUMMED),
    "vacuous": cause(check=ACCEPTS_ALL),
    "vacuous-values": cause(check=ACCEPTS_ALL, proves="values"),
    "vacuous-structure": cause(check=ACCEPTS_ALL, proves="structure"),
    "against-itself": cause(check="def check(s):\n    assert (s.w.grad == s.w.grad).all()\n"),
    "no-gradients": cause(fixed=KEEPS_VALUE, check=BY_VALUE),
    "broken-check": cause(check="def check(script):\n    script.nope\n", trap=SUMMED),
    "no-check": cause(check=""),
    "stateful-check": cause(check=STATEFUL),
    "working-trap": cause(trap=FIXED),
    "cured-trap": cause(trap=FIXED, fails="same-error"),
    "typo-trap": cause(trap=SETUP + "w.nope\n", fails="other-error", trap_message="a leaf {x}"),
    "flat-trap": cause(
        fixed=FIXED + "kept = [1, 2]\n", trap=FIXED + "kept = 'abc'\n", check=COUNTS, fails="growth"
    ),
    "wrong-range": cause(torch="<1.8"),
    "wrong-trap-range": cause(trap=SUMMED, trap_torch="<1.8"),
    "no-release": cause(broken=SUMMED + MARK, torch="<1.0"),
    "needs-no-release": cause(needs={"torch": "<1.0"}),
    "ranges-apart": cause(torch="<1.8", needs={"torch": ">=2.0"}),
    "trap-of-no-release": cause(trap=FIXED, trap_torch=">=99.0"),
    "no-device": cause(needs={"gpus": 1}, devices=["cpu"]),
    "unmarked": cause(broken=FORWARD + "loss.backward()\n"),
    "no-backward": cause(fixed=FORWARD, check=OF_LOSS, proves="values"),
    "dead-backward": cause(fixed=FORWARD + "0 and loss.backward()", check=OF_LOSS, proves="values"),
    "checks-an-input": cause(fixed=FORWARD + INPUT, check=OF_INPUT, proves="values"),
    "catches": cause(fixed=CATCHES),
    "old": cause(broken=SUMMED + MARK, torch="<1.8"),
    "future": cause(needs={"torch": ">=99.0"}),
    "two-gpus": cause(needs={"gpus": 2}),
    "apple": cause(needs={"hardware": "an Apple GPU"}),
    "cpu-tensor": cause(fixed=FIXED + "torch.FloatTensor(1)\n"),
    "declared-cpu": cause(fixed=FIXED + "torch.FloatTensor(1)\n", devices=["cpu"]),
    "bare-numpy": cause(check=CHECK + "    script.w.grad.numpy()\n"),
    "hook-factory": cause(fixed=FIXED + "w.register_hook(lambda g: g + torch.zeros(2))\n"),
    "shuffles": cause(fixed=FIXED + "torch.utils.data.DataLoader([1], shuffle=True)\n"),
}
WARNINGS = {
    "warns": cause(broken=WARNS),
    "still-warns": cause(broken=WARNS, fixed=WARNS + "pass\n"),
    "filters": cause(
        broken=WARNS, fixed="import warnings\nwarnings.simplefilter('ignore')\n" + WARNS
    ),
    "warns-itself": cause(
        broken=f"import warnings\nwarnings.warn({'is not a leaf'[::-1]!r}[::-1])"
    ),
}
SILENT = {"silent": cause(broken=SUMMED + MARK), "harmless": cause(broken=FIXED + "pass\n")}


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    root = tmp_path_factory.mktemp("rules")
    write_entry(root, "errors", ERRORS)
    write_entry(root, "warnings", WARNINGS, kind="warning", messages=["is not a leaf"])
    write_entry(root, "silent", SILENT, kind="silent", messages=None, symptoms=["Steps are big"])
    return verified(root)


@pytest.mark.parametrize(
    "name",
    "good by-values by-structure same-error other-error grows declared-cpu warns silent".split(),  # noqa: SIM905
)
def test_a_sound_cause_passes(scripts, name):
    rows = [row for (of, _), row in scripts.items() if of == name]
    assert {(row["status"], row["reason"]) for row in rows} == {("passed", None)}
    assert scripts[name, "repro"]["outcome"] == "reproduced"
    assert scripts[name, "fix"]["check"] == "proved"


@pytest.mark.parametrize(
    ("name", "role", "reason"),
    [
        ("empty-repro", "repro", "the script is empty"),
        ("quiet-repro", "repro", "without the entry's message"),
        ("raises-it", "repro", "fake: line 1 raises"),
        ("holds-it", "repro", "fake: a string"),
        ("warns-itself", "repro", "fake: line 2 gives the warning"),
        ("another-error", "repro", "another error (RuntimeError: a leaf Variable"),
        ("hidden-error", "repro", "another error (AttributeError"),
        ("not-python", "repro", "is not Python"),
        ("harmless", "repro", "the check accepts it"),
        ("same-fix", "fix", "the same as the repro"),
        ("failing-fix", "fix", "still raises"),
        ("empty-fix", "fix", "the script is empty"),
        ("wrong-fix", "fix", "the check rejects it (line 6"),
        ("still-warns", "fix", "still warns"),
        ("vacuous", "fix", "vacuous: it also accepts changed gradients"),
        ("vacuous-values", "fix", "vacuous: it also accepts changed values"),
        ("vacuous-structure", "fix", "vacuous: it also accepts the repro"),
        ("against-itself", "fix", "vacuous"),
        ("no-gradients", "fix", "leaves no gradients"),
        ("broken-check", "fix", "the check is broken"),
        ("broken-check", "trap", "the check is broken"),
        ("no-check", "fix", "no function check"),
        ("stateful-check", "fix", "when called again"),
        ("working-trap", "trap", "it works"),
        ("cured-trap", "trap", "without the entry's message"),
        ("typo-trap", "trap", "not the trap's `message`"),
        ("flat-trap", "trap", "twice the fix's"),
        ("wrong-range", "repro", '`torch: "<1.8"` is wrong'),
        ("wrong-trap-range", "trap", '`torch: "<1.8"` is wrong'),
        ("no-release", "repro", "skipped everywhere"),
        ("needs-no-release", "repro", "skipped everywhere"),
        ("ranges-apart", "repro", "skipped everywhere"),
        ("trap-of-no-release", "trap", "skipped everywhere"),
        ("no-device", "repro", "leave no device"),
        ("unmarked", "repro", "# <- at fault"),
        ("no-backward", "fix", "says nothing of backward"),
        ("dead-backward", "fix", "says nothing of backward"),
        ("checks-an-input", "fix", "vacuous"),
        ("catches", "fix", "hides it"),
        ("filters", "fix", "hides it"),
        ("cpu-tensor", "fix", "line 6: `FloatTensor()` is on the CPU"),
        ("bare-numpy", "fix", "check.py, line 11: call `.cpu()`"),
        ("hook-factory", "fix", "use `*_like`"),
        ("shuffles", "fix", "shuffling"),
    ],
)
def test_a_rule_fails_with_its_reason(scripts, name, role, reason):
    assert scripts[name, role]["status"] == "failed"
    assert reason in scripts[name, role]["reason"]


@pytest.mark.parametrize(
    ("fields", "stray", "reason"),
    [
        ({"area": "bakward"}, None, "graph-lifetime, in-place"),
        ({"messages": [MESSAGE, "expected"]}, None, "'expected' would match errors"),
        ({"messages": [MESSAGE, "object has no attribute"]}, None, "would match errors"),
        ({}, "trap_more.py", "`unreduced/trap_more.py` is never run; list it under `traps`"),
        ({}, "fixed_more.py", "list it under `alternatives`"),
    ],
)
def test_an_entry_that_loads_can_still_prove_nothing(tmp_path, fields, stray, reason):
    folder = write_entry(tmp_path, **fields)
    if stray:
        (folder / "unreduced" / stray).write_text(FIXED)
    assert reason in verified(tmp_path)["unreduced", "repro"]["reason"]


def test_a_fake_is_not_recorded_as_reproduced(scripts):
    assert scripts["raises-it", "repro"]["outcome"] == "other-error"


def test_outside_its_range_a_script_runs_but_is_skipped(scripts):
    assert scripts["old", "repro"]["status"] == "skipped"
    assert scripts["old", "repro"]["outcome"] == "no-error"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("future", "torch >=99.0"),
        ("two-gpus", "2 GPUs"),
        ("apple", "an Apple GPU; run it there as a plain script"),
    ],
)
def test_what_cannot_run_has_no_outcome(scripts, name, reason):
    row = scripts[name, "repro"]
    assert (row["status"], row["outcome"], row["reason"]) == ("skipped", None, f"needs {reason}")


def test_figures_keep_three_digits(scripts):
    assert scripts["good", "fix"]["figures"] == {"first gradient": 0.333}
    assert scripts["good", "trap"]["figures"] == {"first gradient": 0.667}

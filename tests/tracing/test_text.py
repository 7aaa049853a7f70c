"""What the user reads after an error, and what is admitted when the tracer cannot see."""

import pytest
from tracing import marked

OVERWRITE = """
    y = torch.ones(2, requires_grad=True).exp()
    y += 1  # <- at fault
    y.sum().backward()
"""


def in_order(text, *parts):
    places = [text.find(part) for part in parts]
    return -1 not in places and places == sorted(places)


def test_a_finding_has_the_lines_the_module_the_advice_and_the_entry(runner):
    err = runner.traced(marked.FOLDER / "errors/shared_activation_layer.py").err
    places = ["saved here", "Head.norm (LayerNorm)", "overwritten here", "Head.act (LeakyReLU)"]
    places += ["nn.LeakyReLU(inplace=True)", "needed here"]
    fields = ["Seen", "Advice", "`inplace=False` at line", "modified-inplace:"]
    assert in_order(" ".join(err.split()), "Traceback", "RuntimeError", *places, *fields)


@pytest.mark.parametrize(
    "text", [OVERWRITE, "torch.nn.functional.relu(torch.ones(1, requires_grad=True), True)"]
)
def test_the_traceback_is_the_usual_one(runner, write, text):
    program = write(text)
    usual = runner.plain(program).err
    frames = usual[usual.index(f'  File "{program}"') :]
    assert runner.traced(program).err.startswith(f"Traceback (most recent call last):\n{frames}")


def test_warnings_keep_their_lines_and_their_number(runner):
    program = marked.FOLDER / "healthy/warnings_keep_their_line.py"
    usual = runner.plain(program).err
    assert usual.count(f"{program}:") >= 4
    assert runner.traced(program).err == usual


def test_a_line_in_a_library_is_shown_with_the_call_that_led_there(runner, write, tmp_path):
    write("def shift(y):\n    y -= 1\n", "site-packages/shifting.py")
    program = write(f"""
        import sys
        sys.path.append({str(tmp_path / "site-packages")!r})
        import shifting
        y = torch.ones(2, requires_grad=True).exp()
        shifting.shift(y)  # <- at fault
        y.sum().backward()
    """)
    outcome = runner.traced(program)
    assert marked.first_line(outcome) in marked.at_fault(program)
    assert in_order(outcome.err, "shifting.shift(y)", "which led to shifting.py:4", "y -= 1")


@pytest.mark.parametrize(
    "hidden",
    [
        "t = threading.Thread(target=lambda: x.add_(1), daemon=True); t.start(); t.join()",
        "torch.compile(lambda x: x.add_(1), backend='eager')(x)",
    ],
)
def test_a_write_out_of_sight_is_admitted_and_no_innocent_line_is_named(runner, write, hidden):
    outcome = runner.traced(
        write(f"""
            import threading
            x, innocent = torch.ones(2), torch.ones(2)
            loss = (x * torch.ones(2, requires_grad=True)).sum()
            innocent.add_(1)
            x.data.add_(1)
            {hidden}
            loss.backward()
        """)
    )
    assert [(f["id"], f["line"]) for f in outcome.findings] == [("modified-inplace", None)]
    assert in_order(outcome.err, "line at fault was not found", "saved here", "Not seen")


def test_a_guess_is_called_a_guess(runner):
    assert "Inferred  A guess" in runner.traced(marked.FOLDER / "errors/loss_through_numpy.py").err


def test_any_other_error_of_the_catalog_gets_its_entry(runner, write):
    program = write("torch.ones(2).long().requires_grad_()  # <- at fault")
    outcome = runner.traced(program)
    assert outcome.findings[0]["id"] == "integer-requires-grad"
    assert marked.first_line(outcome) in marked.at_fault(program)
    assert "python -m repro show integer-requires-grad" in outcome.err


@pytest.mark.parametrize(
    "text",
    [
        "nn.Linear(3, 3)(torch.ones(2))",
        "assert nn.Linear(1, 1).weight.grad is None\nconfig = None\nconfig.size",
        "{}[len('grad can be implicitly created only for scalar outputs')]",
    ],
)
def test_an_error_that_is_not_autograds_gets_no_finding(runner, write, text):
    outcome = runner.traced(write(text))
    assert (outcome.status, outcome.findings) == (1, [])
    assert "repro" not in outcome.err.replace(str(marked.FOLDER), "").split("Error")[-1]


@pytest.mark.parametrize(
    "ending, status",
    [
        ("import threading\nthreading.Thread(target=train).start()", 0),
        ("try:\n    train()\nexcept RuntimeError:\n    raise SystemExit(3)", 3),
    ],
)
def test_an_error_in_a_thread_or_behind_an_exit_is_explained(runner, write, ending, status):
    waiting = "\nimport threading\nfor t in threading.enumerate()[1:]: t.join()"
    program = write(f"def train():{OVERWRITE}{ending}{waiting}")
    outcome = runner.traced(program)
    assert outcome.status == status
    assert marked.first_line(outcome) in marked.at_fault(program)


def test_source_text_cannot_drive_the_terminal(runner, write):
    err = runner.traced(write(OVERWRITE.replace("# <-", "# [red]\x1b[2J"))).err
    story = err[err.index("repro:") :]
    assert "[red]" in story and "\x1b" not in story


def test_a_release_that_cannot_be_traced_still_gets_its_entry(runner, write):
    program = write(
        "from repro.tracing import session\n"
        + "def train():"
        + OVERWRITE
        + """
session.Session.current.stop()
session.OLDEST = (99, 0)
import repro
with repro.trace():
    train()
"""
    )
    err = runner.traced(program).err
    assert in_order(err, "line at fault was not found", "needs torch 99.0", "modified-inplace")


@pytest.mark.parametrize(
    "operation, said",
    [
        ("torch.igamma(weight, torch.ones(2))", "lacks the derivative"),
        ("weight // 2", "lacks the derivative"),
        ("Failing.apply(weight)", "fails at line 10"),
    ],
)
def test_any_error_of_one_node_names_the_line_that_made_the_node(runner, write, operation, said):
    program = write(f"""
        class Failing(torch.autograd.Function):
            @staticmethod
            def forward(ctx, values):
                return values.clone()
            @staticmethod
            def backward(ctx, gradient):
                raise ValueError("no such kernel")
        weight = torch.ones(2, requires_grad=True).exp()
        result = {operation}  # <- at fault
        (result.exp() + weight).sum().backward()
    """)
    outcome = runner.traced(program)
    assert marked.first_line(outcome) in marked.at_fault(program), outcome.err
    assert said in outcome.findings[0]["advice"]


def test_an_error_whose_cause_is_not_followed_blames_no_line(runner, write):
    outcome = runner.traced(write("import copy\ncopy.deepcopy(nn.Linear(1, 1).bias * 2)"))
    (found,) = outcome.findings
    assert found["id"] and found["line"] is None and "need not be the cause" in found["not_seen"]


def test_eager_shows_the_line_inside_compiled_code_and_a_finding_without_one_says_so(runner, write):
    program = write("""
        class Gate(nn.Linear):
            def forward(self, x):
                out = super().forward(x).sigmoid()
                out += x  # <- at fault
                return out
        model = torch.compile(Gate(2, 2), backend="eager")
        print(list(model.state_dict()))
        model(torch.ones(2)).sum().backward()
    """)
    compiled, eager = runner.traced(program), runner.traced(program, "--eager")
    assert compiled.findings[0]["line"] is None and "--eager" in compiled.findings[0]["advice"]
    assert marked.first_line(eager) in marked.at_fault(program) and "--eager" not in eager.err
    assert eager.out == compiled.out

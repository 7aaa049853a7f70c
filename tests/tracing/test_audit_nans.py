"""Where a NaN began: in a step that is watched closely, and in one that is not."""

import pytest
from tracing import edits, marked

LOOP = """
    import torch.nn.functional as F
    torch.manual_seed(0)
    net = nn.Linear(3, 3)
    optimizer = torch.optim.SGD(net.parameters(), lr=0.01)
    for step in range({at} + 2):
        x, keep = torch.randn(6, 3), torch.ones(6, 3)
        if step == {at}:
            keep[4] = 0
        {before}
        loss = {loss}  # <- at fault
        {check}
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    print(bool(net.weight.isfinite().all()))
"""
IN_LOSS, IN_GRADIENT = "the loss itself is", "the loss is finite"
CASES = {
    "0/0 in a mean": ("((net(x) * keep).sum(1) / keep.sum(1)).mean()", IN_LOSS, "`div` gave NaN"),
    "log of zero": ("-(net(x).sigmoid() * keep).log().mean()", IN_LOSS, "`log` gave infinity"),
    "root of zero": ("(net(x) * keep).square().sum(1).sqrt().mean()", IN_GRADIENT, "SqrtBackward"),
    "masked": ("torch.where(keep > 0, net(x) / keep, 0).mean()", IN_GRADIENT, "`div` gave inf"),
}


def program(write, loss, at, before="pass", check="pass"):
    return write(LOOP.format(loss=loss, at=at, before=before, check=check))


def the_note(runner, path, at):
    outcome = runner.traced(path, "--audit")
    (note,) = outcome.findings
    assert (note["id"], note["step"]) == ("nan-gradient", at), outcome.err
    assert marked.first_line(outcome) in marked.at_fault(path), outcome.err
    return note


def assert_repaired(runner, path, note):
    path.write_text(edits.applied(path.read_text(), note["choices"][0]["edits"]))
    assert runner.plain(path).out == "True\n"


@pytest.mark.parametrize("at", [2, 40])
@pytest.mark.parametrize("loss, affected, operation", CASES.values(), ids=CASES)
def test_a_note_names_operation_step_and_row(runner, write, at, loss, affected, operation):
    path = program(write, loss, at)
    note = the_note(runner, path, at)
    assert all(words in note["seen"] for words in (affected, operation, "row 4 ")), note["seen"]
    assert (note["cause"] == "unused-where-branch") == ("where" in loss)
    assert ("Masking" in note["advice"]) == ("where" in loss)
    assert_repaired(runner, path, note)


@pytest.mark.parametrize("at", [2, 40])
def test_a_mean_of_nothing_spoils_only_the_loss(runner, write, at):
    before = "chosen = net(x)[keep.min().bool().expand(6)]"
    path = program(write, "chosen.mean()", at, before, "print(loss.item() == loss.item())")
    note = the_note(runner, path, at)
    assert "the gradient is still finite" in note["seen"] and "no element" in note["advice"]
    path.write_text(edits.applied(path.read_text(), note["choices"][0]["edits"]))
    assert "False" not in runner.plain(path).out


@pytest.mark.parametrize("at", [2, 40])
def test_a_nan_in_the_data_is_not_blamed_on_the_operation(runner, write, at):
    path = program(write, "(net(x) / 2).mean()", at, "x[keep == 0] = float('nan')")
    note = the_note(runner, path, at)
    assert "`linear` was given a value that is not finite" in note["seen"]
    assert "row 4 " in note["seen"] and "divides" not in note["advice"]


@pytest.mark.parametrize("leave", ["raise ValueError(loss)", "raise SystemExit('not finite')"])
def test_a_program_that_stops_at_its_loss_gets_the_note_too(runner, write, leave):
    path = program(write, CASES["0/0 in a mean"][0], 40, check=f"if loss.isnan(): {leave}")
    assert "the loss itself is NaN. " in the_note(runner, path, 40)["seen"]


@pytest.mark.parametrize(
    "check",
    [
        "if loss.isnan(): continue",
        "loss.backward(); optimizer.zero_grad(); loss = net(x).sum()",
    ],
)
def test_a_batch_that_the_program_skips_gets_no_note(runner, write, check):
    outcome = runner.traced(program(write, CASES["0/0 in a mean"][0], 40, check=check), "--audit")
    assert (outcome.out, outcome.findings) == ("True\n", [])


def test_an_attention_mask_is_not_blamed_for_a_later_nan(runner, write):
    before = "h = net(x).masked_fill(torch.eye(6, 3).bool(), -torch.inf).softmax(1)"
    the_note(runner, program(write, "((h * keep).sum(1) / keep.sum(1)).mean()", 40, before), 40)


def test_a_step_that_spoils_the_weights_is_blamed_and_not_the_data(runner, write):
    path = write("""
        torch.manual_seed(0)
        net = nn.Linear(3, 1).half()
        optimizer = torch.optim.Adam(net.parameters())
        for step in range(3):
            optimizer.zero_grad()
            (net(torch.randn(4, 3).half()).mean() * 1e-3).backward()
            optimizer.step()  # <- at fault
    """)
    assert "weights in float32" in the_note(runner, path, 0)["advice"]


@pytest.mark.parametrize(
    "before, said",
    [
        ("out, labels = net(x), (keep.min() * 100 - 100).long().expand(6)", "no element"),
        ("out, labels = net(x) * (1 + (1 - keep) * 3e38) * 1e3, keep[:, 0].long()", "already"),
    ],
)
def test_a_loss_function_is_blamed_only_for_a_mean_of_nothing(runner, write, before, said):
    path = program(write, "F.cross_entropy(out, labels)", 40, before)
    assert said in the_note(runner, path, 40)["advice"]


ACCUMULATING = """
    import sys
    torch.manual_seed(0)
    net, waits = nn.Linear(3, 3), []
    optimizer = torch.optim.SGD(net.parameters(), lr=0.01)
    for step in range(42):
        if step == 38:
            sys.setprofile(lambda _, event, call: event == "c_call" and waits.append(call.__name__))
        optimizer.zero_grad()
        for part in range({parts} if step == 40 else 4):
            x, keep = torch.randn(6, 3), torch.ones(6, 3)
            keep[4] = (step, part) != (40, 1)
            loss = {loss}  # <- at fault
            loss.backward()
        optimizer.step()
        sys.setprofile(None)
    print(waits.count("item"))
"""


@pytest.mark.parametrize("parts", [3, 4])
@pytest.mark.parametrize("loss, affected, operation", CASES.values(), ids=CASES)
def test_one_wait_does_for_all_passes_of_a_step(runner, write, parts, loss, affected, operation):
    outcome = runner.traced(path := write(ACCUMULATING.format(loss=loss, parts=parts)), "--audit")
    (note,) = outcome.findings
    assert (note["step"], outcome.out) == (40, "1\n")
    assert marked.first_line(outcome) in marked.at_fault(path)
    assert all(words in note["seen"] for words in (affected, operation, "row 4 ")), note["seen"]

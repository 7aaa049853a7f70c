"""The audit as a job meets it: when notes come, what silences them, and what the flags do."""

import json
import signal

import pytest

LOOP = """
    import os, signal, sys
    torch.manual_seed(0)
    net, x, y = nn.Linear(3, 1), torch.randn(8, 3), torch.randn(8)
    optimizer = torch.optim.SGD(net.parameters(), lr=0.01)
    for step in range({steps}):
        print("step", step, file=sys.stderr)
        loss = {loss}
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        {then}
    print(net.weight.tolist())
"""
SOUND, BROADCAST = "(net(x)[:, 0] - y).pow(2).mean()", "(net(x) - y).pow(2).mean()"
UNUSED_BIAS = "(x @ net.weight[0] - y).pow(2).mean()"


def loop(loss=SOUND, steps=6, then="pass"):
    return LOOP.format(loss=loss, steps=steps, then=then)


def ids(outcome):
    return [note["id"] for note in outcome.findings]


def test_a_clean_audit_says_in_one_line_what_it_watched(runner, write):
    outcome = runner.traced(write(loop(steps=100)), "--audit")
    (said,) = [line for line in outcome.err.splitlines() if not line.startswith("step")]
    assert "no notes" in said and "2 gradients for 100 optimizer steps, 24 of them" in said


def test_an_audit_that_saw_no_training_says_so(runner, write):
    assert "no backward pass and no step" in runner.traced(write("pass"), "--audit").err


def test_a_note_comes_once_in_the_step_that_makes_it_certain(runner, write):
    outcome = runner.traced(write(loop(f"{SOUND} if step < 2 else {BROADCAST}")), "--audit")
    err = outcome.err
    assert err.count("a note on") == 1 and "train.py:10, from step 2" in err
    assert err.index("step 2\n") < err.index("a note on") < err.index("step 3\n")
    assert (outcome.status, outcome.findings[0]["step"]) == (0, 2)


@pytest.mark.parametrize("end", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_job_leaves_its_notes_in_the_report(runner, write, end):
    kill = f"step == 3 and os.kill(os.getpid(), {int(end)})"
    outcome = runner.traced(write(loop(BROADCAST, then=kill)), "--audit")
    assert (outcome.status, ids(outcome)) == (-end, ["loss-broadcasts"])
    outcome = runner.traced(write(loop(UNUSED_BIAS, then=kill)), "--audit")
    assert ids(outcome) == ["parameter-without-gradient"] and "a note on" not in outcome.err


def test_a_parameter_that_starts_to_learn_between_two_close_looks_is_let_off(runner, write):
    program = write(loop(f"{UNUSED_BIAS} if step < 70 else {SOUND}", steps=80))
    outcome = runner.traced(program, "--audit")
    assert outcome.findings == [] and "a note on" not in outcome.err


def test_a_fault_that_begins_late_is_found_by_a_later_look(runner, write):
    outcome = runner.traced(write(loop(f"{SOUND} if step < 70 else {BROADCAST}", 130)), "--audit")
    assert [(note["id"], note["step"]) for note in outcome.findings] == [("loss-broadcasts", 124)]


@pytest.mark.parametrize(
    "comment, options, is_silent",
    [
        ("# repro: ignore", (), True),
        ("# repro: ignore[nan-gradient, loss-broadcasts]", (), True),
        ("# repro: ignore[nan-gradient]", (), False),
        ("", ("--ignore", "nan-gradient,loss-broadcasts"), True),
        ("", ("--ignore", "loss-broadcasts/column-minus-vector"), True),
        ("", ("--ignore", "nan-gradient"), False),
    ],
)
def test_a_note_is_silenced_by_a_comment_or_its_id(runner, write, comment, options, is_silent):
    outcome = runner.traced(write(loop(f"{BROADCAST}  {comment}")), "--fail-on-note", *options)
    assert (outcome.status, len(outcome.findings)) == ((0, 0) if is_silent else (3, 1))
    assert ("no notes (1 silenced)" in outcome.err) == is_silent


@pytest.mark.parametrize(
    "options, said",
    [(("--ignore", "loss-broadcast"), "Did you mean `loss-broadcasts`"), (("--steps", "0"), "'0'")],
)
def test_a_wrong_flag_is_refused_before_the_program_starts(runner, write, options, said):
    outcome = runner.traced(write("print('ran')"), *options)
    assert (outcome.status, outcome.out) == (2, "") and said in outcome.err


@pytest.mark.parametrize("code, status", [(0, 3), (7, 7)])
def test_a_note_fails_only_a_run_that_would_have_passed(runner, write, code, status):
    program = write(loop(UNUSED_BIAS, then=f"step == 4 and sys.exit({code})"))
    assert runner.traced(program, "--fail-on-note").status == status


def test_after_its_steps_the_tracer_is_gone_and_the_program_gives_the_same_bits(runner, write):
    modes = "print(torch._C._len_torch_function_stack(), end='', file=sys.stderr)"
    program = write(loop(f"{UNUSED_BIAS} if step < 3 else {BROADCAST}", then=modes))
    outcome = runner.traced(program, "--steps", "3")
    assert (outcome.status, outcome.out) == (0, runner.plain(program).out)
    assert ids(outcome) == ["parameter-without-gradient"]
    assert "1step 2\n" in outcome.err and "0step 3\n" in outcome.err
    assert outcome.err.count("the audit has") == outcome.err.count("ended after 3 steps") == 1


def test_two_optimizers_on_one_backward_pass_make_one_step(runner, write):
    text = loop(then="other.step(); other.zero_grad()").replace(
        "optimizer = torch.optim.SGD(net.parameters(), lr=0.01)",
        "optimizer, other = (torch.optim.SGD([p], lr=0.01) for p in net.parameters())",
    )
    assert "no notes" in (err := runner.traced(write(text), "--audit").err) and "for 6 opt" in err


def test_a_step_that_is_not_watched_closely_reads_one_value_from_the_device(runner, write):
    program = write("""
        from torch.profiler import profile
        net = nn.Sequential(nn.Linear(3, 3), nn.LayerNorm(3), nn.Softmax(1), nn.Linear(3, 1))
        optimizer = torch.optim.SGD(net.parameters(), lr=0.01)
        for step in range(42):
            if step in (2, 40):
                profiler = profile().__enter__()
            loss = (net(torch.randn(4, 3)).exp() / 2).sqrt().mean()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            if step in (2, 40):
                profiler.__exit__(None, None, None)
                waits = ("aten::_local_scalar_dense", "aten::nonzero", "aten::equal")
                print(sum(event.name in waits for event in profiler.events()))
    """)
    close, other = map(int, runner.traced(program, "--audit").out.split())
    assert other == 1 < close


def test_a_rule_that_fails_says_so_and_the_others_go_on(runner, write):
    spoil = "from repro.tracing.audit import double_softmax as rule; rule._LOSSES = None"
    outcome = runner.traced(write(f"\n    {spoil}{loop(BROADCAST)}"), "--audit")
    assert outcome.err.count("rule DoubleSoftmax stopped at step 0") == 1
    assert ids(outcome) == ["loss-broadcasts"]


RANKS = """
    import torch.distributed as dist
    def train(rank, meeting):
        dist.init_process_group("gloo", f"file://{{meeting}}", rank=rank, world_size=2)
        torch.manual_seed(rank)
        net = nn.parallel.DistributedDataParallel(nn.Linear(2, 1))
        optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
        for step in range(3):
            optimizer.zero_grad()
            with net.no_sync():
                net(torch.randn(4, 2)).mean().backward()
            loss = {forward}(torch.randn(4, 2)).mean()
            loss.backward()
            dist.all_reduce(loss.detach())
            for parameter in net.parameters():
                {by_hand}
            optimizer.step()
        dist.barrier()
    torch.multiprocessing.start_processes(train, [{meeting!r}], 2, start_method="fork")
"""


@pytest.mark.parametrize(
    "forward, by_hand, noted",
    [
        ("net", "pass", []),
        ("net.module", "dist.all_reduce(parameter.grad)", []),
        ("net.module", "pass", ["ddp-gradients-not-averaged"]),
    ],
)
def test_ranks_that_the_program_starts_are_audited(
    runner, write, tmp_path, forward, by_hand, noted
):
    text = RANKS.format(forward=forward, by_hand=by_hand, meeting=str(tmp_path / "meet"))
    if forward != "net":
        text = text.replace("with net.no_sync():", "if False:")
    report = tmp_path / "found.json"
    outcome = runner.traced(write(text), "--fail-on-note", "--report", str(report))
    assert outcome.status == (3 if noted else 0), outcome.err
    assert outcome.err.count("for 3 optimizer steps") == 2
    for path in [report] + [tmp_path / "found.rank1.json"] * len(noted):
        assert [note["id"] for note in json.loads(path.read_text())["findings"]] == noted

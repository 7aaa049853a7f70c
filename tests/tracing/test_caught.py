"""Errors that the program catches."""

from tracing import marked

SKIPPING = """
    weight = torch.ones(2, requires_grad=True)
    def step():
        gate = weight.sigmoid()
        gate *= 2  # <- at fault
        gate.sum().backward()
    for batch in range(5):
        try:
            step()
        except RuntimeError as error:
            print("skipped", type(error).__name__)
"""


def test_it_is_reported_once_with_a_count_and_the_status_stays(runner, write):
    program = write(SKIPPING)
    outcome = runner.traced(program)
    assert (outcome.status, outcome.out) == (0, "skipped RuntimeError\n" * 5)
    assert [(found["count"], found["caught"]) for found in outcome.findings] == [(5, 5)]
    assert marked.first_line(outcome) in marked.at_fault(program)
    assert outcome.err.count("repro:") == 1 and "caught this error 5 times" in outcome.err


def test_one_that_gets_out_in_the_end_is_still_one_finding(runner, write):
    outcome = runner.traced(write(SKIPPING + "    step()"))
    assert [(found["count"], found["caught"]) for found in outcome.findings] == [(6, 5)]
    assert outcome.status == 1 and outcome.err.count("repro:") == 1


def test_the_error_that_ended_the_program_comes_first(runner, write):
    outcome = runner.traced(write(SKIPPING + "    (weight * 2).backward()"))
    assert [one["id"] for one in outcome.findings] == ["non-scalar-backward", "modified-inplace"]


def test_a_caught_error_keeps_no_tensor_alive(runner, write):
    program = write("""
        import gc, weakref
        gc.disable()
        def step():
            gate = torch.ones(2, requires_grad=True).sigmoid().mul_(2)
            try:
                gate.sum().backward()
            except RuntimeError:
                return weakref.ref(gate)
        print(step()(), step()())
    """)
    assert runner.traced(program).out == "None None\n"

"""The tracer keeps nothing alive, does not grow, and keeps its own faults to itself."""

import pytest


def passes(runner, program, *options):
    outcome = runner.traced(program, *options)
    assert (outcome.status, outcome.out) == (0, "done\n"), outcome.err
    return outcome


@pytest.mark.parametrize("options", [(), ("--audit",)])
def test_no_tensor_is_kept_alive_even_without_the_garbage_collector(runner, write, options):
    program = write("""
        import gc, weakref
        gc.disable()
        def step():
            net = nn.Sequential(nn.Linear(3, 3), nn.ReLU(inplace=True))
            x = torch.ones(2, 3).mul_(2)
            hidden = net(x)
            cut = hidden.detach()[0]
            loss = hidden.exp().sum()
            loss.item()
            loss.backward(retain_graph=True)
            things = [net, x, hidden, cut, loss, net[0].weight, net[0].weight.grad]
            watched = [weakref.ref(t) for t in (*things, x.untyped_storage())]
            del net, x, hidden, cut, loss, things
            return [ref() for ref in watched if ref() is not None]
        print(step() or "done")
    """)
    passes(runner, program, *options)


def test_memory_is_flat_over_thousands_of_steps(runner, write):
    program = write("""
        import gc, sys
        net, average = nn.Linear(2, 1), torch.zeros(1)
        optimizer = torch.optim.SGD(net.parameters(), lr=0.01)
        def blocks_after(steps):
            global average
            for _ in range(steps):
                output = net(torch.randn(2, requires_grad=True))
                average = average.mul_(0.9) + torch.tensor(output.item()) + output.detach()
                optimizer.zero_grad()
                output.backward()
                optimizer.step()
            gc.collect()
            return sys.getallocatedblocks()
        warm = blocks_after(400)
        growth = blocks_after(2000) - warm
        print("done" if growth < 1000 else growth)
    """)
    passes(runner, program, "--audit")  # which records all that a plain run does


@pytest.mark.parametrize(
    "part", ["cuts.Cuts.derive", "passes.BackwardCall.survey", "nans.NanHooks._follow"]
)
def test_after_a_fault_of_its_own_the_tracer_steps_aside_and_says_so(runner, write, part):
    program = write(f"""
        from repro.tracing.recording import cuts, nans, passes
        {part} = lambda *_: 1 / 0
        weight = torch.ones(2, requires_grad=True)
        (weight * 3).sum().backward()
        print("done" if weight.grad.tolist() == [3, 3] else weight.grad)
    """)
    err = passes(runner, program, "--audit").err
    assert err.count("tracing stopped after a fault of its own") == 1


def test_a_fault_in_the_diagnosis_leaves_the_traceback_and_the_entry(runner, write):
    program = write("""
        from repro.tracing.analysis import saved
        saved.errors = lambda *_: 1 / 0
        torch.ones(2, requires_grad=True).exp().add_(1).sum().backward()
    """)
    outcome = runner.traced(program)
    assert outcome.status == 1 and "RuntimeError: one of the variables" in outcome.err
    assert [(f["id"], f["line"]) for f in outcome.findings] == [("modified-inplace", None)]


def test_a_checkpoint_has_the_same_bytes(runner, write):
    program = write("""
        import hashlib, io
        torch.manual_seed(0)
        net, file = nn.Sequential(nn.Linear(2, 2), nn.ReLU(inplace=True)), io.BytesIO()
        torch.save([net, net.state_dict(), net(torch.ones(2)).detach().add_(1)], file)
        print(hashlib.sha256(file.getvalue()[:-400]).hexdigest())
    """)
    plain = runner.plain(program)
    assert plain.status == 0
    assert runner.traced(program, "--audit").out == plain.out


def test_losses_that_the_program_keeps_cost_the_tracer_nothing(runner, write):
    program = write("""
        import gc, sys
        weight, history = torch.ones(2, requires_grad=True), []
        def blocks_after(steps):
            for _ in range(steps):
                loss = (weight * 2).sum()
                loss.backward()
                history.append(loss.detach())
            gc.collect()
            return sys.getallocatedblocks()
        warm = blocks_after(1500)
        print((blocks_after(6000) - warm) / 6000)
    """)
    plain, traced = float(runner.plain(program).out), float(runner.traced(program).out)
    assert traced < plain + 3  # with a record for each loss it is over ten more

"""`with repro.trace():`, alone and under `run`."""

import sys

from tracing import marked

FAILING = """
    import repro
    with repro.trace():
        y = torch.ones(2, requires_grad=True).exp()
        y += 1  # <- at fault
        y.sum().backward()
"""


def test_the_story_comes_with_the_users_own_error(runner, write):
    program = write(FAILING)
    outcome = runner.plain(program)
    told = outcome.err.index(f"the line at fault is {program}:7")
    assert outcome.status == 1 and "mode.py" not in outcome.err
    assert told > outcome.err.index("RuntimeError") or sys.version_info < (3, 11)


def test_under_run_the_story_is_told_once_and_reported(runner, write):
    program = write(FAILING)
    outcome = runner.traced(program)
    assert outcome.err.count("the line at fault is") == 1
    assert len(outcome.findings) == 1 and marked.first_line(outcome) in marked.at_fault(program)


def test_a_block_can_audit_a_model_that_was_built_before_it(runner, write):
    program = write("""
        import repro
        net = nn.Linear(2, 1)
        optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
        with repro.trace(audit=True) as traced:
            for _ in range(4):
                net(torch.ones(2)).backward()
                optimizer.step()
        print([(found.id, found.line) for found in traced.findings])
    """)
    traced = runner.traced(program), runner.traced(program, "--audit")
    for outcome in (runner.plain(program), *traced):
        assert outcome.out == "[('missing-zero-grad', 9)]\n"
        assert outcome.err.count("a note on") == 1


def test_a_model_that_was_compiled_before_the_block_runs_the_same_graphs(runner, write):
    program = write("""
        import repro
        graphs = []
        def backend(graph, inputs):
            graphs.append([node.target for node in graph.graph.nodes if node.op.startswith("call")])
            return graph
        def model(x):
            x = x.sin()
            print(end="")
            return x.cos()
        whole = torch.compile(lambda x: x.exp(), backend=backend, fullgraph=True)
        parts = torch.compile(model, backend=backend)
        with repro.trace(audit=True):
            parts(whole(torch.ones(2, requires_grad=True))).sum().backward()
        print([[getattr(call, "__name__", call) for call in calls] for calls in graphs])
    """)
    outcome = runner.plain(program)
    assert outcome.out == "[['exp'], ['sin'], ['cos']]\n"
    assert outcome.err.count("\n") == 1 and "the audit has no notes" in outcome.err


def test_torch_is_left_as_it_was_found(runner, write):
    program = write("""
        import repro, threading, weakref
        def state():
            owners = [nn.ReLU, nn.MultiheadAttention, torch.optim.Optimizer, threading.Thread]
            hooks = dict(nn.modules.module._global_parameter_registration_hooks)
            return [dict(vars(owner)) for owner in owners], torch.compile, hooks
        before = state()
        with repro.trace(audit=True):
            kept = torch.ones(2) + 1
            torch.set_default_device("cpu")
            print(state() == before)
        torch.set_default_device(None)
        print(state() == before, torch._C._len_torch_function_stack(), weakref.getweakrefs(kept))
    """)
    assert runner.plain(program).out == "False\nTrue 0 []\n"


def test_an_optimizer_that_is_first_built_in_the_block_keeps_no_patch_and_its_hooks(runner, write):
    program = write("""
        import repro
        weight = nn.Parameter(torch.ones(1))
        with repro.trace():
            optimizer = torch.optim.SGD([weight], lr=0.1)
        step, files = torch.optim.SGD.step, []
        while step:
            files.append(step.__code__.co_filename)
            step = getattr(step, "__wrapped__", None)
        print([file for file in files if not file.startswith(torch.__path__[0])])
        optimizer.register_step_post_hook(lambda *_: print("stepped"))
        optimizer.step()
    """)
    assert runner.plain(program).out == "[]\nstepped\n"

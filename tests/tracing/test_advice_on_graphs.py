"""Advice on graphs that are used twice or carried over, followed to the letter."""

import pytest
from tracing.following import PRELUDE, Follow, case, check

RECURRENT = """
    state = torch.zeros(3)
    for batch in batches:
        state = {start}
        for row in batch:
            state = (a(state) + row).tanh()
        update(head(state).pow(2).sum(), sgd(layers))
"""
TRUNCATED = RECURRENT.format(start="torch.tensor(state.tolist())")
CLIPPED = """
    with torch.no_grad():
        old = a(x).log_softmax(1)
    for _ in range(3):
        update(-((a(x).log_softmax(1) - old).exp() * y).mean(), sgd(a))
"""

CASES = [
    case(
        "a state with a loop over time",
        """
        state = torch.zeros(3)
        for batch in batches:
            for row in batch:
                state = (a(state) + row).tanh()
            layers.zero_grad()
            head(state).pow(2).sum().backward()
            sgd(layers).step()
        """,
        Follow("carry on", TRUNCATED),
        Follow(
            "anew at the start",
            RECURRENT.format(start="0 * x[0]"),
            {"    for row": "    state = torch.zeros(3)\n    for row"},
        ),
    ),
    case(
        "an LSTM's pair, under retain_graph",
        """
        lstm, state = nn.LSTM(3, 3), None
        watched += lstm.parameters()
        for batch in batches:
            out, state = lstm(batch, state)
            lstm.zero_grad()
            out.pow(2).sum().backward(retain_graph=True)
            sgd(lstm).step()
        """,
        Follow(
            "tuple(part.detach()",
            """
            lstm, h, c = nn.LSTM(3, 3), torch.zeros(1, 3), torch.zeros(1, 3)
            watched += lstm.parameters()
            for batch in batches:
                out, (h, c) = lstm(batch, (torch.tensor(h.tolist()), torch.tensor(c.tolist())))
                update(out.pow(2).sum(), sgd(lstm))
            """,
        ),
    ),
    case(
        "a state inside a layer",
        """
        class Cell(nn.Module):
            def __init__(self):
                super().__init__()
                self.memory = torch.zeros(3)
            def forward(self, row):
                self.memory = (a(self.memory) + row).tanh()
                return self.memory
        cell = Cell()
        for batch in batches:
            update(head([cell(row) for row in batch][-1]).pow(2).sum(), sgd(layers))
        """,
        Follow("`cell.memory = cell.memory.detach()`", TRUNCATED),
    ),
    case(
        "a baseline that is updated after backward",
        """
        baseline = 0
        for batch in batches:
            score = a(batch).tanh()
            (score - baseline).pow(2).sum().backward()
            baseline = 0.5 * baseline + score.mean()
        """,
        Follow(
            "baseline.detach()",
            """
            baseline = 0
            for batch in batches:
                (a(batch).tanh() - baseline).pow(2).sum().backward()
                baseline = 0.5 * baseline + a(batch).tanh().mean().item()
            """,
        ),
    ),
    case(
        "old log-probabilities in a dict",
        """
        def logps():
            return a(x).log_softmax(1)
        def rollout():
            return {"old": logps(), "advantage": y}
        batch = rollout()
        for _ in range(3):
            update(-((logps() - batch["old"]).exp() * batch["advantage"]).mean(), sgd(a))
        """,
        Follow("fixed reference", CLIPPED),
    ),
    case(
        "old log-probabilities from another line",
        """
        old = a(x).log_softmax(1)
        for _ in range(3):
            new = a(x).log_softmax(1)
            update(-((new - old).exp() * y).mean(), sgd(a))
        """,
        Follow("fixed reference", CLIPPED),
    ),
    case(
        "advantages from a critic that trains too",
        """
        advantage = y - head(x)
        for _ in range(3):
            loss = (head(x) - y).pow(2).mean() - (a(x)[:, :1] * advantage).mean()
            update(loss, sgd(a, head))
        """,
        Follow(
            "fixed reference",
            """
            advantage = torch.tensor((y - head(x)).tolist())
            for _ in range(3):
                update(F.mse_loss(head(x), y) - (a(x)[:, :1] * advantage).mean(), sgd(a, head))
            """,
        ),
    ),
    case(
        "a cache of something that is trained",
        """
        cache = {"scale": None}
        def scale():
            if cache["scale"] is None:
                cache["scale"] = b.bias.exp()
            return cache["scale"]
        for batch in batches:
            update((a(batch) * scale()).pow(2).mean(), sgd(a, b))
        """,
        Follow(
            "Compute it again in each step",
            "for batch in batches: update((a(batch) * b.bias.exp()).pow(2).mean(), sgd(a, b))",
            {'if cache["scale"] is None:': "if True:"},
        ),
    ),
    case(
        "a list that is never emptied",
        """
        saved = []
        def act(row):
            saved.append(a(row).log_softmax(0)[0])
        for batch in batches:
            for row in batch:
                act(row)
            update(-torch.stack(saved).sum(), sgd(a))
        """,
        Follow(
            "only this step's values",
            "for batch in batches: update(-a(batch).log_softmax(1)[:, 0].sum(), sgd(a))",
            {"sgd(a))\n": "sgd(a))\n    saved.clear()\n"},
        ),
    ),
    case(
        "a bank of features",
        """
        bank = torch.ones(4, 3)
        for batch in batches:
            features = a(batch).tanh()
            update((features * bank.clone()).sum(), sgd(a))
            bank[:] = features
        """,
        Follow(
            "`features.detach()`",
            """
            bank = torch.ones(4, 3)
            for batch in batches:
                following = torch.tensor(a(batch).tanh().tolist())
                update((a(batch).tanh() * bank).sum(), sgd(a))
                bank = following
            """,
        ),
    ),
    case(
        "a running total",
        """
        total = 0
        for batch in batches:
            loss = a(batch).pow(2).sum()
            total = total + loss
            total.backward()
        """,
        Follow(
            "Call `backward()` on `loss`",
            "a(batches).pow(2).sum().backward()",
            {"total + loss": "total + loss.item()", "total.backward()": "loss.backward()"},
        ),
        Follow(
            "below the loop", "a(batches).pow(2).sum().backward()", {"    total.back": "total.back"}
        ),
    ),
    case(
        "a fake that is not detached",
        """
        fake = a(x).tanh()
        update(head(fake).mean(), sgd(head))
        update(-head(fake).mean(), sgd(a))
        """,
        Follow(
            "Detach `fake`",
            """
            update(head(torch.tensor(a(x).tanh().tolist())).mean(), sgd(head))
            update(-head(a(x).tanh()).mean(), sgd(a))
            """,
        ),
    ),
    case(
        "two losses",
        """
        hidden = a(x).tanh()
        first, second = head(hidden).sum(), b(hidden).pow(2).sum()
        first.backward()
        second.backward()
        """,
        *[
            Follow(
                says,
                "head(a(x).tanh()).sum().backward()\nb(a(x).tanh()).pow(2).sum().backward()",
                hand,
            )
            for says, hand in [
                ("`(first + second).backward()`", {"first.backward()\nsecond": "(first + second)"}),
                ("`retain_graph=True`", None),
            ]
        ],
    ),
    case(
        "two losses with a step between",
        """
        hidden = b(a(x)).tanh()
        first, second = hidden.sum(), hidden.pow(2).sum()
        first.backward()
        sgd(a, b).step()
        second.backward()
        """,
        Follow(
            "Add the losses",
            "h = b(a(x)).tanh()\nupdate((h + h * h).sum(), sgd(a, b))",
            {"first.backward()": "(first + second).backward()", "\nsecond.backward()": ""},
        ),
    ),
    case(
        "two losses, each with a step of the same optimizer",
        """
        opt, hidden = sgd(a), a(x).tanh()
        first, second = hidden.sum(), hidden.pow(2).sum()
        first.backward()
        opt.step()
        opt.zero_grad()
        second.backward()
        opt.step()
        """,
        Follow(
            "one `step()` after it",
            "h = a(x).tanh()\nupdate((h + h * h).sum(), sgd(a))",
            {"first.backward()\nopt.step()\n": "", "second.back": "(first + second).back"},
        ),
        Follow(
            "run the forward pass again",
            "update(a(x).tanh().sum(), sgd(a))\nupdate(a(x).tanh().pow(2).sum(), sgd(a))",
            {"second.back": "a(x).tanh().pow(2).sum().back"},
        ),
    ),
    *[
        case(
            f"a loss that a trainer takes too: {own}",
            f"""
            def training_step():
                loss = a(x).tanh().sum()
                {own}.backward()
                return loss
            (training_step() / 2).backward()
            """,
            Follow(
                "Remove the `backward()`",
                "(a(x).tanh().sum() / 2).backward()",
                {f"    {own}.backward()\n": ""},
            ),
        )
        for own in ("loss", "(4 * loss)")
    ],
    case(
        "an adapter before a frozen model in inference mode",
        """
        adapted = a(x)
        with torch.inference_mode():
            features = b(adapted).tanh()
        head(features).sum().backward()
        """,
        Follow(
            "not under `no_grad`",
            "head(b(a(x)).tanh()).sum().backward(inputs=[*a.parameters(), *head.parameters()])",
            {"with torch.inference_mode():\n    ": "b.requires_grad_(False)\n"},
        ),
    ),
    case(
        "a target from the prediction's own features, in inference mode",
        """
        hidden = a(x)
        with torch.inference_mode():
            target = b(hidden)
        F.mse_loss(hidden, target).backward()
        """,
        Follow("`torch.no_grad()`", "F.mse_loss(a(x), b(a(x)).detach()).backward()"),
    ),
    case(
        "a gradient that goes into the loss",
        """
        x.requires_grad_()
        energy = a(x).tanh().sum()
        (force,) = torch.autograd.grad(energy, x)
        (energy + force.pow(2).sum()).backward()
        """,
        Follow(
            "`create_graph=True`",
            "h = a(x).tanh()\n(h.sum() + ((1 - h * h) @ a.weight).pow(2).sum()).backward()",
        ),
    ),
    case(
        "a gradient that is only logged",
        """
        loss = a(x).tanh().sum()
        size = torch.autograd.grad(loss, a.weight)[0].norm()
        loss.backward()
        """,
        Follow("`retain_graph=True`", "a(x).tanh().sum().backward()"),
    ),
    case(
        "a list that a checkpoint changes",
        """
        def block(rows, past):
            seen = torch.cat([*past, a(rows)])
            past.append(seen[-4:].detach())
            return seen.tanh().sum()
        past = []
        sum(checkpoint(block, rows, past, use_reentrant=False) for rows in batches).backward()
        """,
        Follow(
            "snapshot",
            "a(batches).tanh().sum().backward()",
            {
                "    past.append(seen[-4:].detach())\n": "",
                "return seen.tanh().sum()": "return seen.tanh().sum(), seen[-4:].detach()",
                "sum(checkpoint(block, rows, past, use_reentrant=False) for rows in batches)": (
                    "loss = 0\nfor rows in batches:\n"
                    "    term, new = checkpoint(block, rows, tuple(past), use_reentrant=False)\n"
                    "    past.append(new)\n    loss = loss + term\nloss"
                ),
            },
        ),
    ),
    case(
        "a draw inside a checkpoint",
        """
        random.seed(1)
        def block(rows):
            return a(rows).tanh() if random.random() < 0.5 else rows * b.bias
        checkpoint(block, x, use_reentrant=False).sum().backward()
        """,
        Follow(
            "outside the function",
            "a(x).tanh().sum().backward()",
            {
                "block(rows)": "block(rows, u)",
                "if random.random()": "if u",
                "x, use": "x, random.random(), use",
            },
        ),
    ),
    case(
        "an advantage that both losses use",
        """
        advantage = y - head(x)
        actor = -(a(x).log_softmax(1)[:, :1] * advantage).mean()
        critic = advantage.pow(2).mean()
        actor.backward()
        critic.backward()
        """,
        Follow(
            "Detach `advantage`",
            """
            scores = -a(x).log_softmax(1)[:, :1] / 4
            scores.backward(torch.tensor((y - head(x)).tolist()))
            F.mse_loss(head(x), y).backward()
            """,
        ),
    ),
    case(
        "a cache from weights, filled in inference mode",
        """
        def forward():
            if not hasattr(a, "gate"):
                a.gate = b.bias.sigmoid()
            return a(x) * a.gate
        with torch.inference_mode():
            forward()
        forward().sum().backward()
        """,
        Follow(
            "in each forward pass",
            "(a(x) * b.bias.sigmoid()).sum().backward()",
            {'not hasattr(a, "gate")': "True"},
        ),
        Follow("`torch.no_grad()`", "(a(x) * b.bias.detach().sigmoid()).sum().backward()"),
    ),
]


@pytest.mark.parametrize("broken, follows, audit", CASES)
def test_the_advice_gives_the_gradients_that_it_promises(runner, tmp_path, broken, follows, audit):
    check(runner, tmp_path, broken, follows, audit)


DDP = """
torch.distributed.init_process_group(
    "gloo", store=torch.distributed.HashStore(), rank=0, world_size=1
)
net = nn.parallel.DistributedDataParallel(nn.Sequential(a, nn.Tanh(), head))
"""
TWICE = "first, second = out.sum(), out.pow(2).sum()\nfirst.backward({})\n{}\nsecond.backward()"


@pytest.mark.parametrize(
    "program, harmful",
    [
        ("out = a(x).tanh()\n" + TWICE.format("", "sgd(a).step()"), "Pass `retain_graph"),
        (DDP + "out = net(x)\n" + TWICE.format("", ""), "Pass `retain_graph"),
        ("out = a(x).tanh()\n" + TWICE.format("inputs=[a.bias]", ""), "(first + second)"),
        ("out = a(x).exp()\nout.sum().backward()\ntorch.autograd.grad(out[0, 0], a.bias)", "Add"),
        (DDP + "net.module[2] = b\nfor _ in range(2): net(x).sum().backward()", "find_unused"),
    ],
    ids=["a step between", "DDP", "inputs", "autograd.grad", "a layer replaced under DDP"],
)
def test_a_change_that_would_give_other_gradients_is_not_offered(runner, write, program, harmful):
    (found,) = runner.traced(write(PRELUDE + program)).findings
    changes = [choice["change"] for choice in found["choices"]]
    assert changes and not any(harmful in change for change in changes)

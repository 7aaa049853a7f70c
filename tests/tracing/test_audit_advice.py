"""The audit's advice, followed to the letter, in programs that the simplest change would spoil."""

import textwrap

import pytest
from tracing.following import PRELUDE, Follow, case, check

CLIPPED = """
    for batch in batches:
        a.zero_grad()
        a(batch).pow(2).sum().backward()
        for p in a.parameters(): nn.utils.clip_grad_norm_(p, 0.1)
        sgd(a).step()
"""
TOGETHER = CLIPPED.replace("for p in a.parameters():", "for p in [a.parameters()]:")
LABELS = "labels = (y > 0).float()\n"
BINARY = LABELS + "update(F.binary_cross_entropy(head(x).sigmoid(), labels), sgd(head))"
POLICY = "policy = torch.distributions.Normal(a(x), b(x).exp())\n"
SCHEDULED = """
    {}
    schedule = torch.optim.lr_scheduler.LambdaLR(opt, lambda n: 0.5**n)
    for step, batch in enumerate(batches):
        if step == 1:
            a.requires_grad_(True)
        update(head(a(batch)).pow(2).sum(), opt)
        schedule.step()
"""
FUSED = """
    own, other = torch.optim.SGD(head.parameters(), lr=0.1, fused=True), sgd(a)
    hidden = a(x)
    score = head(hidden)
    update(head(hidden.detach()).pow(2).sum(), own)
    update(-{}.sum(), other)
"""


def noted(name, broken, *follows):
    return case(name, broken, *follows, audit=True)


CASES = [
    noted(
        "pairs that meet another column",
        "update(((head(x) - y[:, 0]).pow(2) * x[:, 0].abs()[:, None]).mean(), sgd(head))",
        Follow("unsqueeze", "update(((head(x) - y).pow(2) * x[:, :1].abs()).mean(), sgd(head))"),
    ),
    noted(
        "pairs that are summed in each row",
        "update((head(x) - y[:, 0]).pow(2).sum(-1).mean(), sgd(head))",
        Follow("unsqueeze", "update(F.mse_loss(head(x), y), sgd(head))"),
    ),
    noted(
        "a sigmoid that another term needs",
        """
        probs = head(x).sigmoid()
        overlap = (probs * (y > 0)).mean()
        update(F.binary_cross_entropy_with_logits(probs, (y > 0).float()) - overlap, sgd(head))
        """,
        Follow(
            "keep the sigmoid",
            """
            p = head(x).sigmoid()
            update(F.binary_cross_entropy(p, (y > 0).float()) - (p * (y > 0)).mean(), sgd(head))
            """,
            {"logits(probs": "logits(head(x)"},
        ),
    ),
    noted(
        "a sigmoid layer",
        LABELS + "net = nn.Sequential(head, nn.Sigmoid())\n"
        "update(F.binary_cross_entropy_with_logits(net(x), labels), sgd(head))",
        Follow("keep the sigmoid", BINARY, {"(net(x)": "(net[0](x)"}),
        Follow("only this loss", BINARY),
    ),
    noted(
        "a clip in a loop of its own",
        """
        opt = sgd(a)
        for batch in batches:
            opt.zero_grad()
            for p in a.parameters():
                nn.utils.clip_grad_norm_(p, 0.1)
            a(batch).pow(2).sum().backward()
            opt.step()
        """,
        Follow(
            "with its own `if` or loop",
            CLIPPED,
            {
                "    a(batch).pow(2).sum().backward()\n": "",
                "    for p in a.": "    a(batch).pow(2).sum().backward()\n    for p in a.",
            },
        ),
    ),
    noted(
        "a clip in each micro-batch, before its backward",
        """
        opt = sgd(a)
        for batch in batches:
            opt.zero_grad()
            for row in [batch]:
                nn.utils.clip_grad_norm_(a.parameters(), 0.1)
                a(row).pow(2).sum().backward()
            opt.step()
        """,
        Follow("right before the step", TOGETHER),
    ),
    noted(
        "a clip of scaled gradients in each micro-batch",
        """
        opt, scaler = sgd(a), torch.amp.GradScaler("cpu")
        for batch in batches:
            opt.zero_grad()
            for row in batch:
                scaler.scale(a(row).pow(2).sum()).backward()
                nn.utils.clip_grad_norm_(a.parameters(), 0.1)
            scaler.step(opt)
            scaler.update()
        """,
        Follow(
            "Run both once for each step",
            TOGETHER,
            {"        nn.utils": "    scaler.unscale_(opt)\n    nn.utils"},
        ),
    ),
    noted(
        "a clip outside the closure",
        """
        opt = sgd(a)
        def closure():
            opt.zero_grad()
            a(batch).pow(2).sum().backward()
        for batch in batches:
            [nn.utils.clip_grad_norm_(p, 0.1) for p in a.parameters()]
            opt.step(closure)
        """,
        Follow(
            "into the closure",
            CLIPPED,
            {"for batch in batches:\n": "", "    opt.step": "for batch in batches: opt.step"},
        ),
    ),
    noted(
        "a number that only weighs the term",
        """
        out = a(x)
        weight = out.abs().mean().item()
        size = a.weight.norm().item()
        update(out.pow(2).mean() + weight * size, sgd(a))
        """,
        Follow(
            "Should `out.abs().mean()` be trained on",
            "update(a(x).pow(2).mean() + a(x).abs().mean() * a.weight.norm().detach(), sgd(a))",
        ),
        Follow(
            "Should `a.weight.norm()` be trained on",
            "update(a(x).pow(2).mean() + a(x).abs().mean().detach() * a.weight.norm(), sgd(a))",
        ),
    ),
    noted(
        "an entropy bonus beside the rewards",
        POLICY + "action = policy.rsample()\n"
        "scores = policy.log_prob(action)\n"
        "update(-(scores * y).mean() + 0.1 * scores.mean(), sgd(a, b))",
        Follow(
            "`log_prob(action.detach())`",
            POLICY + "scores = policy.log_prob(policy.rsample().detach())\n"
            "update(-(scores * y).mean() - 0.1 * policy.entropy().mean(), sgd(a, b))",
            {"(scores * y)": "(policy.log_prob(action.detach()) * y)"},
        ),
    ),
    noted(
        "a layer that is unfrozen under a scheduler",
        SCHEDULED.format("a.requires_grad_(False); opt = sgd(head)"),
        Follow(
            "while they are still frozen",
            """
            for step, batch in enumerate(batches):
                opt = sgd(a, head) if step else sgd(head)
                opt.param_groups[0]["lr"] *= 0.5**step
                update(head(a(batch)).pow(2).sum(), opt)
            """,
            {"sgd(head)": "sgd(head, a)"},
        ),
    ),
    noted(
        "a fixed network that is kept in a list",
        """
        net = nn.Sequential(a)
        net.critic = [head]
        del layers
        opt = sgd(net)
        for batch in batches: update(head(a(batch)).sum(), opt)
        """,
        Follow(
            "Should they learn?",
            "for batch in batches: update(head(a(batch)).sum(), sgd(a, head))",
            {"= [head]": "= nn.ModuleList([head])"},
        ),
        Follow(
            "stay as they are",
            "head.requires_grad_(False)\nfor z in batches: update(head(a(z)).sum(), sgd(a))",
            {"= [head]": "= [head.requires_grad_(False)]"},
        ),
    ),
    noted(
        "a weight that is clamped through .data",
        """
        loss = head(a(x)).sum()
        head.weight.data.clamp_(-0.1, 0.1)
        loss.backward()
        """,
        Follow(
            "Move line",
            "head(a(x)).sum().backward()\nwith torch.no_grad(): head.weight.clamp_(-0.1, 0.1)",
            {"loss.backward()\n": "", "head.weight.data": "loss.backward()\nhead.weight.data"},
        ),
    ),
    noted(
        "a write through .data that is part of the model",
        """
        hidden = a(x).tanh()
        hidden.data.mul_(2)
        head(hidden).sum().backward()
        """,
        Follow(
            "only for a metric",
            "head(a(x).tanh()).sum().backward()",
            {"hidden.data": "hidden.detach().clone()"},
        ),
        Follow(
            "part of the model",
            "head(2 * a(x).tanh()).sum().backward()",
            {"hidden.data.mul_(2)": "hidden = hidden.mul(2)"},
        ),
    ),
    noted(
        "a fused step between two losses",
        FUSED.format("score"),
        Follow(
            "Repeat the forward pass",
            "update(head(a(x).detach()).pow(2).sum(), sgd(head))\n"
            "update(-head(a(x)).sum(), sgd(a))",
            {"-score": "-head(hidden)"},
        ),
    ),
    noted(
        "a step without parentheses, after clipping",
        """
        opt = sgd(a)
        for batch in batches.repeat(3, 1, 1):
            opt.zero_grad()
            a(batch).pow(2).sum().backward()
            for p in a.parameters(): nn.utils.clip_grad_norm_(p, 0.1)
            opt.step
        """,
        Follow("with its parentheses", CLIPPED.replace("batches", "batches.repeat(3, 1, 1)")),
    ),
    noted(
        "a rounded prediction",
        LABELS + "probs = head(x).sigmoid()\n"
        "update(F.binary_cross_entropy(probs.round(), labels), sgd(head))",
        Follow("from before `round`", BINARY, {"probs.round()": "probs"}),
    ),
    noted(
        "the sign of large values",
        "big = a(x) * 1e8\nupdate(head(big.sign()).sum(), sgd(a, head))\nwatched = [head.weight]",
        Follow(
            "straight through",
            "update(head(a(x).sign()).sum(), sgd(head))\nwatched = [head.weight]",
        ),
    ),
    noted(
        "a softmax over a classifier's one output",
        LABELS + "update(F.binary_cross_entropy(head(x).softmax(1), labels), sgd(head))",
        Follow(
            "the dimension that holds",
            LABELS + "update(F.binary_cross_entropy(head(x).T.softmax(1).T, labels), sgd(head))",
            {"softmax(1)": "softmax(0)"},
        ),
        Follow("one output", BINARY, {"entropy(head(x).softmax(1)": "entropy_with_logits(head(x)"}),
    ),
    noted(
        "a forward without ctx that is called directly",
        """
        class Reverse(torch.autograd.Function):
            @staticmethod
            def forward(hidden):
                return hidden * 1
            @staticmethod
            def setup_context(ctx, inputs, output):
                pass
            @staticmethod
            def backward(ctx, gradient):
                return -gradient
        Reverse.forward(a(x)).sum().backward()
        """,
        Follow("`Reverse.apply(...)`", "(-a(x)).sum().backward()"),
    ),
]


@pytest.mark.parametrize("broken, follows, audit", CASES)
def test_the_advice_gives_the_training_that_it_promises(runner, tmp_path, broken, follows, audit):
    check(runner, tmp_path, broken, follows, audit)


# A program, and words that its first choice must have in place of edits that would not be whole.
LIMITS = {
    "an autocast block inside another": (
        """
        @torch.autocast("cpu", dtype=torch.bfloat16)
        def predict(batch): return a(batch)
        opt = sgd(a)
        with torch.autocast("cpu", dtype=torch.bfloat16):
            for batch in batches: update(predict(batch).float().sum(), opt)
        """,
        "every autocast block inside it",
    ),
    "a computed flag, while gradients accumulate": (
        """
        opt = torch.optim.SGD(layers.parameters(), lr=0.1, momentum=0.9)
        for step in range(4):
            opt.zero_grad(set_to_none=False)
            for batch in batches:
                a.requires_grad_(step < 2)
                head(b(a(batch))).sum().backward()
            opt.step()
        """,
        "of the frozen parameters to None.",
    ),
    "a step that is missing": (
        """
        opt = sgd(a)
        for step in range(9):
            opt.zero_grad()
            a(x).sum().backward()
            nn.utils.clip_grad_norm_(a.parameters(), 0.1)
        """,
        "after the last `backward()` and any clipping",
    ),
    "updates that bfloat16 rounds away": (
        """
        opt = torch.optim.SGD(a.bfloat16().parameters(), lr=1e-7)
        for step in range(5): update(a(x.bfloat16()).sum(), opt)
        """,
        "Keep the weights in float32",
    ),
    "a frozen BatchNorm, and no call of train()": (
        """
        norm, opt = nn.BatchNorm1d(3).requires_grad_(False), sgd(head)
        for step in range(5): update(head(norm(x)).sum(), opt)
        """,
        "before training",
    ),
    "underflow, in a loop that clips": (
        """
        with torch.autocast("cpu", dtype=torch.float16):
            out = a(x)
        (out.float().sum() * 1e-9).backward()
        nn.utils.clip_grad_norm_(a.parameters(), 1)
        """,
        "`scaler.unscale_(optimizer)` before you clip",
    ),
    "a layer that is replaced under DDP": (
        """
        torch.distributed.init_process_group(
            "gloo", store=torch.distributed.HashStore(), rank=0, world_size=1
        )
        net = nn.Sequential(a, nn.Linear(3, 5))
        wrapper, opt = nn.parallel.DistributedDataParallel(net), sgd(net)
        net[1] = nn.Linear(3, 1)
        update(wrapper(x).sum(), opt)
        """,
        "wrap `model.module` anew",
    ),
}


@pytest.mark.parametrize("program, words", LIMITS.values(), ids=LIMITS)
def test_the_advice_names_what_no_edit_can_do(runner, write, program, words):
    outcome = runner.traced(write(PRELUDE + textwrap.dedent(program), torch=False), "--audit")
    (note,) = outcome.findings
    assert words in note["choices"][0]["change"] and not note["choices"][0]["edits"], outcome.err

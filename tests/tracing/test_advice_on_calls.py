"""Advice on reductions, inputs, NaNs, custom Functions and dtypes, followed to the letter."""

import pytest
from tracing.following import PRELUDE, Follow, case, check

ANOMALY = "torch.autograd.set_detect_anomaly(True)\n"
KEPT = "mask.expand_as(loss).float().sum().clamp(min=1)"
SCALED = """
    opt, scaler = sgd(a), torch.amp.GradScaler("cpu", init_scale=4.0)
    for batch in batches:
        with torch.autocast("cpu", dtype=torch.float16):
            loss = a(batch).float().pow(2).mean()
        opt.zero_grad()
        scaler.scale(loss).backward()
        scaler.step(opt)
        scaler.update()
"""
FUNCTION = """
    class Scale(torch.autograd.Function):
        @staticmethod
        def forward(ctx, values, factor):
            ctx.values, ctx.factor = values, factor
            return values * factor
        @staticmethod
        def backward(ctx, gradient):
            return gradient * ctx.factor
    Scale.apply(a(x), {}).sum().backward()
"""

CASES = [
    case(
        "two unreduced terms",
        """
        fit = (head(x) - y).pow(2).sum(1)
        size = a(x).pow(2).sum(1)
        loss = fit + size + b.bias.sum()
        loss.backward()
        """,
        Follow(
            "`.mean()`",
            "(F.mse_loss(head(x), y) + a(x).pow(2).sum() / 4 + b.bias.sum()).backward()",
        ),
        Follow(
            "`.sum()`", "(4 * F.mse_loss(head(x), y) + a(x).pow(2).sum() + b.bias.sum()).backward()"
        ),
    ),
    case(
        "a masked loss",
        """
        mask = torch.tensor([[1.0], [1], [0], [0]])
        loss = (head(x) - y).pow(2) * mask
        loss.backward()
        """,
        Follow(
            "the mask keeps",
            "F.mse_loss(head(x[:2]), y[:2]).backward()",
            {"loss.backward()\n\n": "(loss.sum() / mask.sum()).backward()\n"},
        ),
    ),
    case(
        "a mask that is broadcast",
        """
        mask = torch.tensor([[1.0], [1], [0], [0]])
        loss = a(x).pow(2) * mask
        loss.backward()
        """,
        Follow(
            f"`{KEPT}`",
            "a(x[:2]).pow(2).mean().backward()",
            {"loss.backward()\n\n": f"(loss.float().sum() / {KEPT}).backward()\n"},
        ),
    ),
    case(
        "an empty batch",
        "(head(x[:0]) - y[:0]).pow(2).backward()",
        Follow(
            "`.sum()`", "(0 * head(x).sum()).backward()", {".pow(2).back": ".pow(2).sum().back"}
        ),
    ),
    case(
        "an output for each sample",
        """
        x.requires_grad_()
        (slope,) = torch.autograd.grad(head(x), x)
        head.weight.grad = slope[2:3]
        """,
        Follow("for each sample", "head.weight.grad = head.weight.detach()"),
    ),
    case(
        "a slice taken afterwards",
        """
        x.requires_grad_()
        out = head(x).sum()
        first = x[:1]
        head.weight.grad = torch.autograd.grad(out, first)[0]
        """,
        Follow(
            "index or reshape the result",
            "head.weight.grad = head.weight.detach()",
            {"(out, first)[0]": "(out, x)[0][:1]"},
        ),
    ),
    case(
        "an input that is scaled afterwards",
        """
        x.requires_grad_()
        out = head(x).sum()
        half = x / 2
        head.weight.grad = torch.autograd.grad(out, half)[0][:1]
        """,
        Follow(
            "give the model that very tensor",
            "head.weight.grad = head.weight.detach()",
            {"out = head(x).sum()\nhalf = x / 2": "half = x / 2\nout = head(half).sum()"},
        ),
    ),
    case(
        "a starting value that is a view",
        """
        start = a.bias.view(1, 3)
        update(start.sum(), torch.optim.SGD([start], lr=1))
        """,
        Follow("starting value", ""),
    ),
    case(
        "gradients that are joined, with a cut before some",
        """
        head(a(x).detach()).sum().backward()
        parts = [p.grad for p in (head.bias, a.bias)]
        b.bias.grad = torch.cat([part.flatten() for part in parts])[:3]
        """,
        Follow(
            "Should these parameters learn?",
            """
            head(a(x)).sum().backward()
            b.bias.grad = torch.cat([head.bias.grad, a.bias.grad[:2]])
            """,
        ),
        Follow(
            "`torch.zeros_like`",
            "head(a(x).detach()).sum().backward()\nb.bias.grad = torch.tensor([4.0, 0, 0])",
            {"[p.grad for": "[torch.zeros_like(p) if p.grad is None else p.grad for"},
        ),
    ),
    case(
        "a spare parameter",
        "a.bias.grad, b.bias.grad = torch.autograd.grad(a(x).sum(), [a.bias, b.bias])",
        Follow(
            "`materialize_grads=True`",
            "a.bias.grad, b.bias.grad = torch.full([3], 4.0), torch.zeros(3)",
            {"b.bias])": "b.bias], materialize_grads=True)"},
        ),
    ),
    case(
        "a scaled starting value",
        """
        weight = torch.ones(3, requires_grad=True) * 0.1
        watched = [weight]
        update((x @ weight).sum(), torch.optim.SGD([weight], lr=1))
        """,
        Follow(
            "starting value",
            "watched = [0.1 - x.sum(0)]\nwatched[0].grad = x.sum(0)",
        ),
    ),
    case(
        "the gradient of a tensor that was moved",
        """
        image = x.requires_grad_().double()
        head(image.float()).sum().backward()
        a.weight.grad = image.grad.abs()[:3].float()
        """,
        *[
            Follow(
                says,
                "head(x).sum().backward()\na.weight.grad = head.weight.abs().expand(3, 3)",
                hand,
            )
            for says, hand in [
                ("an input or a weight", None),
                ("`retain_grad()`", {"head(image": "image.retain_grad()\nhead(image"}),
            ]
        ],
    ),
    case(
        "an update that makes a new tensor",
        """
        weight = torch.ones(3, requires_grad=True)
        for batch in batches:
            (batch @ weight).pow(2).sum().backward()
            with torch.no_grad():
                weight = weight - 0.1 * weight.grad
        watched = [weight]
        """,
        Follow(
            "`weight -= 0.1 * weight.grad`",
            """
            watched = [torch.ones(3, requires_grad=True)]
            for batch in batches:
                update((batch @ watched[0]).pow(2).sum(), torch.optim.SGD(watched, lr=0.1))
            watched[0].grad = None
            """,
            {"= weight - 0.1 * weight.grad": "-= 0.1 * weight.grad; weight.grad = None"},
        ),
    ),
    case(
        "numpy for a log",
        "loss = a(x).sum()\nprint(loss.numpy())\nloss.backward()",
        Follow("only shown", "a(x).sum().backward()"),
    ),
    case(
        "numpy for an advantage",
        """
        value = head(x)
        advantage = torch.tensor(y.numpy() - value.numpy())
        (F.mse_loss(value, y) - (a(x) * advantage).mean()).backward()
        """,
        Follow(
            "an advantage",
            "(F.mse_loss(head(x), y) - (a(x) * (y - head(x).detach())).mean()).backward()",
        ),
    ),
    case(
        "numpy for a weight's first values",
        """
        first = a.bias.numpy()
        update(a(x).sum(), sgd(a))
        b.bias.grad = torch.tensor(first)
        """,
        Follow("stored", "b.bias.grad = torch.tensor(a.bias.tolist())\nupdate(a(x).sum(), sgd(a))"),
    ),
    case(
        "a root of zero",
        ANOMALY + "h = a(x)\n(h[:, None] - h).pow(2).sum(-1).sqrt().sum().backward()",
        Follow("Clamp", "(2 * F.pdist(a(x)).sum()).backward()"),
    ),
    case(
        "a logarithm of zero",
        ANOMALY
        + "p = (a(x) + torch.tensor([0, 0, -1e9])).softmax(1)\n(p * p.log()).sum().backward()",
        Follow("Clamp", "p = a(x)[:, :2].softmax(1)\n(p * p.log()).sum().backward()"),
    ),
    case(
        "an empty row",
        ANOMALY
        + "count = torch.tensor([[2], [1], [0], [0]])\n(a(x) * count / count).sum().backward()",
        Follow("Divide by 1", "a(x[:2]).sum().backward()"),
    ),
    case(
        "a missing derivative",
        "h = a(x)\n(h * torch.special.zeta(h.exp() + 1, 1.0)).sum().backward()",
        Follow(
            "Detach its inputs",
            "a(x).backward(torch.special.zeta(a(x).detach().exp() + 1, 1.0))",
            {"zeta(h.exp()": "zeta(h.detach().exp()"},
        ),
    ),
    case(
        "a None that is missing",
        FUNCTION.format(2),
        Follow("for `values` and `factor`", "(2 * a(x)).sum().backward()"),
    ),
    case(
        "a gradient that is missing",
        FUNCTION.format("b(x)"),
        Follow(
            "for `values` and `factor`",
            "(a(x) * b(x)).sum().backward()",
            {"gradient * ctx.factor": "gradient * ctx.factor, gradient * ctx.values"},
        ),
    ),
    case(
        "a cast during training",
        SCALED + "        sampler = a.half()\n",
        Follow("`copy.deepcopy(a)`", SCALED, {"a.half()": "copy.deepcopy(a).half()"}),
    ),
    case(
        "a model in half",
        "\n    a.half()" + SCALED,
        Follow("Keep the model in float32", SCALED, {"a.half()": ""}),
    ),
    case(
        "a gradient for a tensor that is no argument",
        """
        class Shift(torch.autograd.Function):
            @staticmethod
            def forward(ctx, values):
                return values + b.bias
            @staticmethod
            def backward(ctx, gradient):
                return gradient, gradient.sum(0)
        Shift.apply(a(x)).sum().backward()
        """,
        Follow(
            "one value each",
            "(a(x) + b.bias.detach()).sum().backward()",
            {", gradient.sum(0)": ""},
        ),
        Follow(
            "an argument of its own",
            "(a(x) + b.bias).sum().backward()",
            {"ctx, values)": "ctx, values, shift)", "apply(a(x)": "apply(a(x), b.bias"},
        ),
    ),
    case(
        "the flag cleared on an output",
        """
        hidden = b(a(x))
        hidden.requires_grad = False
        head(hidden).sum().backward()
        """,
        Follow(
            "`.detach()`",
            "a.requires_grad_(False), b.requires_grad_(False)\nhead(b(a(x))).sum().backward()",
            {"hidden.requires_grad = False": "hidden = hidden.detach()"},
        ),
        Follow(
            "on that layer",
            "head(b(a(x))).sum().backward(inputs=[*a.parameters(), *head.parameters()])",
            {
                "hidden.requires_grad = False": "",
                "hidden = b(": "hidden = b.requires_grad_(False)(",
            },
        ),
    ),
    case(
        "the flag set on an output",
        """
        hidden = a(x)
        hidden.requires_grad = True
        head(hidden).sum().backward()
        """,
        Follow(
            "`.detach().requires_grad_()`",
            "head(a(x)).sum().backward(inputs=list(head.parameters()))",
            {"hidden.requires_grad = True": "hidden = hidden.detach().requires_grad_()"},
        ),
        Follow("Delete", "head(a(x)).sum().backward()", {"hidden.requires_grad = True": ""}),
    ),
    case(
        "an average that took a graph",
        """
        for _ in range(2):
            b.bias.requires_grad = False
            b.bias.lerp_(a.bias, 0.5)
        """,
        Follow("`with torch.no_grad():`", "b.bias.data = (b.bias + 3 * a.bias).detach() / 4"),
    ),
]


@pytest.mark.parametrize("broken, follows, audit", CASES)
def test_the_advice_gives_the_gradients_that_it_promises(runner, tmp_path, broken, follows, audit):
    check(runner, tmp_path, broken, follows, audit)


def test_under_a_trainer_the_first_choice_is_its_count_of_items(runner, write):
    write("def train(compute):\n    compute().backward()", "transformers/trainer.py")
    write("", "transformers/__init__.py")
    start = "from transformers.trainer import train\ntrain(lambda: (head(x) - y).pow(2))"
    (found,) = runner.traced(write(PRELUDE + start)).findings
    assert "`num_items_in_batch`" in found["choices"][0]["change"]


def test_a_cut_before_an_input_names_the_weights_that_it_protects(runner, write):
    asking = "x.requires_grad_()\ntorch.autograd.grad(head(a(x).detach()).sum(), x)"
    (found,) = runner.traced(write(PRELUDE + asking)).findings
    assert "It also keeps `layers[0]` from learning" in found["advice"]

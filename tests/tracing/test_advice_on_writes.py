"""Advice on in-place writes, leaves and views, followed to the letter."""

import pytest
from tracing.following import Follow, case, check

GATED = "head(a(x).sigmoid() + x).sum().backward()"
TWO_STEPS = """
    first, second = sgd(a), sgd(b, head)
    fake = a(x)
    judged = head(b(fake.detach())).pow(2).mean()
    fooling = -head(b(fake)).mean()
    judged.backward()
    second.step()
    fooling.backward()
    first.step()
"""

CASES = [
    case(
        "operator",
        """
        größe = a(x).sigmoid()
        maß = 1; größe += x
        head(größe).sum().backward()
        """,
        Follow("`größe = größe + x`", GATED),
    ),
    case(
        "chain",
        """
        out = a(x).sigmoid()
        out.mul_(2).add_(x)
        head(out).sum().backward()
        """,
        Follow("out.mul(2)", "head(a(x).sigmoid() * 2 + x).sum().backward()"),
    ),
    case(
        "columns that read each other",
        """
        out = a(x)
        out[:, 1:] = out[:, 1:] * out[:, :1].exp()
        head(out).sum().backward()
        """,
        Follow(
            "out = out.clone()",
            """
            left, right = a(x).split([1, 2], 1)
            head(torch.cat([left, right * left.exp()], 1)).sum().backward()
            """,
        ),
    ),
    case(
        "a write that a second name sees",
        """
        out = a(x).sigmoid()
        skip = out
        out *= 2
        head(b(out) + skip).sum().backward()
        """,
        Follow("only for `out`", "s = a(x).sigmoid()\nhead(b(2 * s) + s).sum().backward()"),
        Follow("everything that shares", "s = 2 * a(x).sigmoid()\nhead(b(s) + s).sum().backward()"),
    ),
    case(
        "a write through a view",
        """
        out = a(x).sigmoid()
        column = out[:, 0]
        column *= 2
        head(out).sum().backward()
        """,
        Follow(
            "result of `sigmoid`", "head(a(x).sigmoid() * torch.tensor([2, 1, 1])).sum().backward()"
        ),
    ),
    case(
        "a helper that returns nothing",
        """
        def shift(values):
            values -= 1
        hidden = a(x)
        early = b(hidden)
        shift(hidden)
        head(early + hidden).sum().backward()
        """,
        Follow("`hidden` where it goes into", "head(b(a(x)) + a(x) - 1).sum().backward()"),
    ),
    case(
        "a layer",
        """
        net = nn.Sequential(a, nn.Tanh(), nn.ReLU(True), head)
        net(x).sum().backward()
        """,
        Follow("`inplace=False`", "head(a(x).tanh().relu()).sum().backward()"),
    ),
    case(
        "a layer beside a skip connection",
        """
        act = nn.ReLU(inplace=True)
        hidden = a(x).tanh()
        head(b(act(hidden)) + hidden).sum().backward()
        """,
        Follow(
            "only the layer's result", "h = a(x).tanh()\nhead(b(h.relu()) + h).sum().backward()"
        ),
        Follow("as they are today", "h = a(x).tanh().relu()\nhead(b(h) + h).sum().backward()"),
    ),
    case(
        "a buffer that is refilled",
        """
        buffer, loss = torch.empty(4, 3), 0
        for batch in batches:
            buffer.copy_(batch)
            loss = loss + a(buffer).pow(2).sum()
        loss.backward()
        """,
        Follow("`buffer` where it goes", "a(batches).pow(2).sum().backward()"),
    ),
    case(
        "a step between two backward calls",
        TWO_STEPS,
        Follow(
            "again after",
            """
            update(head(b(a(x).detach())).pow(2).mean(), sgd(b, head))
            (-head(b(a(x))).mean()).backward()
            sgd(a).step()
            """,
            {"fooling.backward()": "(-head(b(fake)).mean()).backward()"},
        ),
        Follow(
            "`inputs=`",
            """
            judge = [*b.parameters(), *head.parameters()]
            own = torch.autograd.grad(head(b(a(x))).pow(2).mean(), judge)
            other = torch.autograd.grad(-head(b(a(x))).mean(), list(a.parameters()))
            for weight, gradient in zip(watched, [*other, *own]):
                weight.grad = gradient
            sgd(layers).step()
            """,
            {
                "second.step()\nfooling.backward()": (
                    "fooling.backward(inputs=list(a.parameters()))\nsecond.step()"
                )
            },
        ),
    ),
    case(
        "a baseline whose critic has stepped",
        """
        value = head(b(x))
        policy = -(a(x)[:, :1] * (y - value)).mean()
        F.mse_loss(value, y).backward(retain_graph=True)
        sgd(b, head).step()
        policy.backward()
        """,
        Follow(
            "only a constant",
            """
            with torch.no_grad():
                advantage = y - head(b(x))
            update(F.mse_loss(head(b(x)), y), sgd(b, head))
            (-(a(x)[:, :1] * advantage).mean()).backward()
            """,
            {"(y - value)": "(y - value.detach())"},
        ),
    ),
    case(
        "a step before the only backward",
        """
        opt = sgd(layers)
        for batch in batches:
            loss = head(a(batch)).pow(2).mean()
            opt.step()
            opt.zero_grad()
            loss.backward()
        """,
        Follow(
            "below",
            "for batch in batches: update(head(a(batch)).pow(2).mean(), sgd(layers))",
            {
                "    opt.step()\n": "",
                "    loss.backward()\n": "    loss.backward()\n    opt.step()\n",
            },
        ),
    ),
    case(
        "weights that are clipped too early",
        """
        loss = head(a(x)).sum()
        with torch.no_grad(): head.weight.clamp_(-0.1, 0.1)
        loss.backward()
        """,
        Follow(
            "Move the change",
            "head(a(x)).sum().backward()\nhead.weight.detach().clamp_(-0.1, 0.1)",
            {
                "loss.backward()\n\n": "",
                "with torch.no_grad():": "loss.backward()\nwith torch.no_grad():",
            },
        ),
    ),
    case(
        "an update by hand",
        """
        head(x).sum().backward()
        head.weight.sub_(0.1 * head.weight.grad)
        """,
        Follow(
            "an update", "head(x).sum().backward()\ntorch.optim.SGD([head.weight], lr=0.1).step()"
        ),
    ),
    case(
        "a leaf that is written to in forward",
        """
        tokens = x.clone().requires_grad_()
        tokens[0] = a(x[0])
        head(tokens).sum().backward()
        """,
        Follow("forward pass", "head(torch.cat([a(x[:1]), x[1:]])).sum().backward()"),
    ),
    case(
        "a total that is a leaf",
        """
        total = torch.zeros(1, requires_grad=True)
        total += a(x).sum()
        total.backward()
        """,
        Follow("without `requires_grad`", "a(x).sum().backward()"),
    ),
    case(
        "one of several views",
        """
        query, key, _ = a(x).chunk(3, 1)
        query *= 2
        (query * key).sum().backward()
        """,
        Follow("query = query * 2", "h = a(x)\n(2 * h[:, 0] * h[:, 1]).sum().backward()"),
    ),
    case(
        "a view from under no_grad",
        """
        with torch.no_grad():
            rows = a(x)[1:]
        rows[0] = b(x[0])
        head(rows).sum().backward()
        """,
        Follow(
            "Add `.clone()`",
            "head(torch.cat([b(x[:1]), a(x)[2:].detach()])).sum().backward()",
            {"[1:]": "[1:].clone()"},
        ),
    ),
    case(
        "a teacher in inference mode",
        """
        with torch.inference_mode():
            target = b(x)
        F.mse_loss(a(x), target).backward()
        """,
        Follow("`torch.no_grad()`", "F.mse_loss(a(x), b(x).detach()).backward()"),
    ),
    case(
        "a step that is differentiated through",
        """
        start = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
        watched, fast = [start], start
        (slope,) = torch.autograd.grad(fast.pow(2).sum(), fast, create_graph=True)
        fast -= 0.1 * slope
        fast.pow(2).sum().backward()
        """,
        Follow(
            "differentiated through",
            """
            watched = [torch.tensor([1.0, 2.0, 3.0], requires_grad=True)]
            (0.8 * watched[0]).pow(2).sum().backward()
            """,
        ),
    ),
    case(
        "rows of a weight, taken under no_grad",
        """
        with torch.no_grad():
            rows = a.weight[1:]
        rows.fill_(0.5)
        """,
        Follow("an update", "nn.init.constant_(a.weight[1:], 0.5)"),
    ),
    case(
        "a piece of a parameter",
        """
        _, gate, _ = a.bias.chunk(3)
        gate.fill_(1.0)
        a(x).pow(2).sum().backward()
        """,
        Follow(
            "a starting value",
            "nn.init.ones_(a.bias[1:2])\na(x).pow(2).sum().backward()",
            {"_, gate, _ =": "with torch.no_grad(): _, gate, _ =", "\ngate.fill_": "; gate.fill_"},
        ),
    ),
    case(
        "a first value for a tensor that an optimizer holds",
        """
        centre = torch.zeros(3, requires_grad=True)
        watched, opt = [centre], torch.optim.SGD([centre], lr=0.1)
        centre[:] = a(x).mean(0)
        update((x - centre).pow(2).sum(), opt)
        """,
        Follow(
            "a starting value",
            """
            watched = [a(x).mean(0).detach().requires_grad_()]
            update((x - watched[0]).pow(2).sum(), torch.optim.SGD(watched, lr=0.1))
            """,
        ),
    ),
    case(
        "a functional on one of several views",
        """
        first, second = a(x).chunk(2)
        F.relu(first, inplace=True)
        (first * second).sum().backward()
        """,
        Follow("`first = F.relu(first)`", "(a(x[:2]).relu() * a(x[2:])).sum().backward()"),
    ),
    case(
        "a layer on one of several views",
        """
        relu = nn.ReLU(inplace=True)
        first, second = a(x).chunk(2)
        (relu(first) * second).sum().backward()
        """,
        Follow("`inplace=False`", "(a(x[:2]).relu() * a(x[2:])).sum().backward()"),
    ),
]


@pytest.mark.parametrize("broken, follows, audit", CASES)
def test_the_advice_gives_the_gradients_that_it_promises(runner, tmp_path, broken, follows, audit):
    check(runner, tmp_path, broken, follows, audit)

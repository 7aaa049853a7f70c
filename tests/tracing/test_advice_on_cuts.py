"""Advice on cuts, frozen weights and the audit's notes, followed to the letter."""

import pytest
import torch
from tracing.following import Follow, case, check

WHOLE = "head(a(x).tanh()).sum().backward()"
RESIDUAL = "for batch in batches: update(head(batch + a(batch).tanh()).sum(), sgd(a, head))"
EACH = "for batch in batches: update(a(batch).pow(2).sum(), sgd(a))"


def silent(name, cut, says):
    broken = f"opt = sgd(a, head)\nfor batch in batches:\n    hidden = a(batch).tanh()\n    {cut}\n"
    broken += "    update(head(batch + hidden).sum(), opt)"
    return case(name, broken, Follow(says, RESIDUAL), audit=True)


CASES = [
    silent("detach", "hidden = hidden.detach()", "`.detach()`"),
    silent("detach_", "hidden.detach_()", "Delete"),
    silent("data", "hidden = (hidden + 0).data", "`.data`"),
    silent("tensor", "hidden = torch.tensor(hidden, dtype=torch.float32)", "hidden.clone()"),
    silent("parameter", "hidden = nn.Parameter(hidden)", "hidden.clone()"),
    silent(
        "numpy", "hidden = torch.from_numpy(hidden.detach().cpu().numpy())", "`hidden` as it is"
    ),
    case(
        "a rebuilt tensor with a dtype",
        "head(torch.tensor(a(x).double().tolist(), dtype=torch.float32)).sum().backward()\n"
        "a.weight.grad.norm()",
        Follow("`.to(dtype=torch.float32)`", "head(a(x)).sum().backward()"),
    ),
    silent("tolist", "hidden = torch.tensor(hidden.tolist())", "`hidden` as it is"),
    silent(
        "a view under no_grad",
        "with torch.no_grad(): hidden = hidden.view(4, 3)",
        "out of the block",
    ),
    case(
        "a write under no_grad",
        """
        opt = sgd(a, b, head)
        hidden = a(x)
        with torch.no_grad():
            hidden += b(x)
        update(head(hidden).sum(), opt)
        """,
        Follow("out of the block", "update(head(a(x) + b(x)).sum(), sgd(layers))"),
        Follow(
            "stay as they are",
            "update(head(a(x) + b(x).detach()).sum(), sgd(layers))",
            {"opt = sgd(a, b, head)": "b.requires_grad_(False)\nopt = sgd(a, b, head)"},
        ),
        audit=True,
    ),
    case(
        "a decorator",
        """
        @torch.no_grad()
        def predict():
            return head(a(x).tanh())
        predict().sum().backward()
        """,
        Follow("from `predict`", WHOLE),
    ),
    case(
        "a helper that also serves the target",
        """
        @torch.no_grad()
        def values(states):
            return head(states)
        target = y + values(batches[0])
        predicted = values(x)
        F.mse_loss(predicted, target).backward()
        """,
        Follow(
            "keep that one detached",
            "F.mse_loss(head(x), torch.tensor((y + head(batches[0])).tolist())).backward()",
            {"@torch.no_grad()\n": "", "values(batches[0])": "values(batches[0]).detach()"},
        ),
    ),
    case(
        "a list of one-element tensors",
        """
        scores = torch.tensor([head(row) for row in x])
        (scores * y[:, 0]).sum().backward()
        """,
        Follow("torch.stack", "(head(x) * y).sum().backward()"),
    ),
    case(
        "a sum of items",
        "torch.tensor(sum(head(row).item() for row in x)).backward()",
        Follow(
            "Keep the value a tensor",
            "head(x).sum().backward()",
            {"torch.tensor(sum(head(row).item() for row in x))": "sum(head(row) for row in x)"},
        ),
    ),
    case(
        "a threshold",
        """
        soft = head(x).sigmoid()
        hard = (soft > 0.5).float()
        (hard * y).sum().backward()
        """,
        Follow(
            "Give the loss `soft`", "head(x).sigmoid().backward(y)", {"(hard * y)": "(soft * y)"}
        ),
        Follow(
            "straight through",
            "head(x).sigmoid().backward(y)",
            {"(hard * y)": "((hard + (soft - soft.detach())) * y)"},
        ),
    ),
    case(
        "a sample",
        "torch.distributions.Normal(a(x), 1.0).sample().sum().backward()",
        Follow("`rsample()`", "a(x).sum().backward()", {".sample()": ".rsample()"}),
    ),
    case(
        "a penalty without create_graph",
        """
        x.requires_grad_()
        (slope,) = torch.autograd.grad(head(x).sum(), x)
        slope.pow(2).sum().backward()
        """,
        Follow("`create_graph=True`", "(4 * head.weight.pow(2).sum()).backward()"),
    ),
    case(
        "a reentrant checkpoint",
        "checkpoint(a, x, use_reentrant=True).sum().backward()",
        Follow("`use_reentrant=False`", "a(x).sum().backward()"),
    ),
    case(
        "a gradient in a validation step",
        """
        with torch.no_grad():
            loss = a(x).sum()
            loss.backward()
        """,
        Follow(
            "`with torch.enable_grad():`",
            "a(x).sum().backward()",
            {"    loss = a(x).sum()\n": "  with torch.enable_grad():\n    loss = a(x).sum()\n"},
        ),
    ),
    case(
        "a reference that is the model",
        """
        def freeze(model):
            for weight in model.parameters():
                weight.requires_grad = False
        opt = sgd(a)
        reference = a.eval()
        freeze(reference)
        for batch in batches:
            update(F.softplus(a(batch) - reference(batch)).sum(), opt)
        """,
        Follow(
            "`copy.deepcopy(a)`",
            """
            for batch, first in zip(batches, a(batches).detach()):
                update(F.softplus(a(batch) - first).sum(), sgd(a))
            """,
        ),
    ),
    case(
        "a model that is all frozen",
        """
        layers.requires_grad_(False)
        head(a(x)).sum().backward()
        """,
        Follow(
            "some of these layers",
            "head(a(x).detach()).sum().backward()",
            {"head(a(x))": "head.requires_grad_(True)\nhead(a(x))"},
        ),
    ),
    case(
        "an input that is not marked",
        """
        image = x * 2
        (slope,) = torch.autograd.grad(head(image).sum(), image)
        head.weight.grad = slope[:1]
        """,
        Follow("`image.requires_grad_()`", "head.weight.grad = head.weight.detach()"),
    ),
    case(
        "gradients that are never cleared",
        """
        opt, scaler = sgd(a), torch.amp.GradScaler("cpu")
        for batch in batches:
            scaler.scale(a(batch).pow(2).sum()).backward()
            scaler.step(opt)
            scaler.update()
        """,
        Follow("`opt.zero_grad()` right after", f"{EACH}\na.zero_grad()"),
        audit=True,
    ),
    case(
        "gradients that are cleared in each micro-batch",
        """
        opt = sgd(a)
        for batch in batches:
            for number, row in enumerate(batch):
                opt.zero_grad()
                a(row).pow(2).sum().backward()
                if number == 3:
                    opt.step()
        """,
        Follow("right after the step", f"{EACH}\na.zero_grad()"),
        audit=True,
    ),
    case(
        "gradients that another loss left",
        """
        own, other = sgd(head), sgd(a)
        for batch in batches:
            head(a(batch).detach()).pow(2).sum().backward()
            own.step()
            own.zero_grad()
            update(-head(a(batch)).sum(), other)
        """,
        Follow(
            "`own.zero_grad()` before",
            """
            for batch in batches:
                update(head(a(batch).detach()).pow(2).sum(), sgd(head))
                head.zero_grad()
                update(-head(a(batch)).sum(), sgd(a))
            """,
            {"    head(a(batch).detach())": "    own.zero_grad()\n    head(a(batch).detach())"},
        ),
        audit=True,
    ),
    case(
        "rounding",
        """
        hidden = a(x)
        update(head(hidden.round()).sum(), sgd(a, head))
        """,
        Follow(
            "straight through",
            """
            levels = a(x).detach().round().requires_grad_()
            head(levels).sum().backward()
            a(x).backward(levels.grad)
            sgd(a, head).step()
            """,
        ),
        audit=True,
    ),
    case(
        "layers in a list",
        """
        net = nn.Sequential(head)
        net.blocks = [a, b]
        del layers
        opt = sgd(net)
        for batch in batches:
            update(head(b(a(batch))).sum(), opt)
        """,
        Follow(
            "`nn.ModuleList`",
            "for batch in batches: update(head(b(a(batch))).sum(), sgd(layers))",
            {"net.blocks = [a, b]": "net.blocks = nn.ModuleList([a, b])"},
        ),
        audit=True,
    ),
    case(
        "a head that is replaced late",
        """
        net = nn.Sequential(a, nn.Linear(3, 5))
        opt = sgd(net)
        net[1] = nn.Sequential(
            nn.Linear(3, 3),
            nn.Linear(3, 1),
        )
        for batch in batches:
            update(net(batch).sum(), opt)
        """,
        Follow(
            "Build the optimizer",
            """
            _, first, second = nn.Linear(3, 5), nn.Linear(3, 3), nn.Linear(3, 1)
            for batch in batches: update(second(first(a(batch))).sum(), sgd(a, first, second))
            """,
            {"opt = sgd(net)\n": "", "for batch in": "opt = sgd(net)\nfor batch in"},
        ),
        audit=True,
    ),
]


@pytest.mark.parametrize("broken, follows, audit", CASES)
def test_the_advice_gives_the_gradients_that_it_promises(runner, tmp_path, broken, follows, audit):
    check(runner, tmp_path, broken, follows, audit)


AUTOCAST = """\
with torch.autocast("cpu", dtype=torch.bfloat16):
    with torch.{}():
        target = a(2 * x)
    loss = (a(x) * target).sum()
loss.backward()
"""


@pytest.mark.skipif(torch.__version__ >= "2.11", reason="no cast without a graph is cached")
@pytest.mark.parametrize("mode", ["no_grad", "inference_mode"])
def test_a_target_under_autocast_leaves_the_weights_their_gradient(runner, tmp_path, mode):
    cleared = {
        f"torch.{mode}": "torch.no_grad",
        "  loss =": "  torch.clear_autocast_cache(); loss =",
    }
    reference = AUTOCAST.format("enable_grad").replace("2 * x)", "2 * x).detach()")
    follow = Follow("`torch.clear_autocast_cache()`", reference, cleared)
    check(runner, tmp_path, AUTOCAST.format(mode), [follow], audit=False)

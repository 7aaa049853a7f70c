"""Each rule on forms that the catalog does not show, and on healthy code that looks like them."""

import textwrap

import pytest
from tracing import edits, marked

PROGRAM = """
import collections, copy
import torch.nn.functional as F
from torch.utils.checkpoint import checkpoint
torch.manual_seed(0)
net = nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 1))
optimizer = torch.optim.SGD(net.parameters(), lr=0.01, momentum=0.9)
x, y, kept = torch.randn(8, 3), torch.randn(8), []
def fit(out): return F.mse_loss(out[:, 0], y)
def update(loss): optimizer.zero_grad(); loss.backward(); optimizer.step()
{setup}
for step in range({steps}):
{body}
print([p.tolist() for p in net.parameters()])
"""
FUNCTION = """
class Op(torch.autograd.Function):
    @staticmethod
    def forward(ctx, h):
        ctx.save_for_backward(h)
        return {}
    @staticmethod
    def backward(ctx, g):
        (h,) = ctx.saved_tensors
        return {}  # <- at fault
"""
APPLIED = "update(fit(Op.apply(net(x))))"


def case(body, setup="", steps=5):
    body = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
    return PROGRAM.format(setup=textwrap.dedent(setup), steps=steps, body=body)


BROKEN = {
    "loss-broadcasts: a target built from a column": case("""
        target = y + 0.9 * net(x + 1).detach()  # <- at fault
        update(F.smooth_l1_loss(net(x)[:, 0], target))
    """),
    "loss-broadcasts: weights for each sample": case(
        "update((net(x).square() * y.abs()).mean())  # <- at fault"
    ),
    "loss-broadcasts: a loss module": case("update(nn.L1Loss()(net(x), y))  # <- at fault"),
    "double-softmax: a layer that is called by name": case(
        """
        out = last(net[0](x))  # <- at fault
        update(F.cross_entropy(out.view(-1, 4), (y > 0).long()) + fit(net(x)))
        """,
        "last = nn.Softmax(dim=1)",
    ),
    "double-softmax: before log_softmax": case("""
        out = net[0](x).softmax(1)  # <- at fault
        update(F.nll_loss(out.log_softmax(1), (y > 0).long()) + fit(net(x)))
    """),
    "wrong-custom-gradient: a factor": case(APPLIED, FUNCTION.format("h**3", "g * h**2")),
    "wrong-custom-gradient: a term": case(
        APPLIED, FUNCTION.format("h * h.sigmoid()", "g * h.sigmoid()")
    ),
    "wrong-custom-gradient: the sign": case(
        APPLIED, FUNCTION.format("h.abs() ** 1.5", "-1.5 * g * h.sign() * h.abs().sqrt()")
    ),
    "constant-loss-term: a penalty on detached weights": case("""
        decay = sum(p.detach().square().sum() for p in net.parameters())  # <- at fault
        update(fit(net(x)) + 0.1 * decay)
    """),
    "constant-loss-term: in a helper": case(
        "loss = fit(net(x))\nloss += 0.1 * size()\nupdate(loss)",
        "def size():\n    return net[0].weight.norm().item()  # <- at fault",
    ),
    "clipping-has-no-effect: after the step": case("""
        optimizer.zero_grad()
        fit(net(x)).backward()
        optimizer.step()
        nn.utils.clip_grad_value_(net.parameters(), 0.1)  # <- at fault
    """),
    "clip-empty-generator: read once": case(
        """
        optimizer.zero_grad()
        fit(net(x)).backward()
        nn.utils.clip_grad_norm_(weights, 0.1)
        optimizer.step()
        """,
        "weights = net.parameters()  # <- at fault",
    ),
    "clipping-scaled-gradients: a fused optimizer": case(
        """
        optimizer.zero_grad()
        scaler.scale(fit(net(x))).backward()
        nn.utils.clip_grad_norm_(net.parameters(), 1)  # <- at fault
        scaler.step(optimizer)
        scaler.update()
        """,
        "scaler = torch.amp.GradScaler('cpu')\n"
        "optimizer = torch.optim.Adam(net.parameters(), fused=True)",
    ),
    "frozen-weights-change: misspelt": case(
        "update(fit(net(x)))",
        "for p in net[0].parameters():\n    p.require_grad = False  # <- at fault",
    ),
    "graph-kept-across-steps: a rare validation": case(
        """
        update(fit(net(x)))
        if step % 13 == 0:
            score = fit(net(x + 1))
            kept.append((step, score))  # <- at fault
        """,
        steps=110,
    ),
    "graph-kept-across-steps: every loss": case(
        "loss = fit(net(x))\nupdate(loss)\nkept.append(loss)  # <- at fault", steps=20
    ),
    "nothing-trainable: a warm-up that never moves on": case(
        "update(fit(net(x)))",
        "optimizer = torch.optim.Adam(net.parameters())  # <- at fault\n"
        "torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: n / 10)",
    ),
    "nothing-trainable: no step": case(
        "optimizer.zero_grad()\nfit(net(x)).backward()  # <- at fault\noptimizer.step", steps=12
    ),
    "zero-gradient: a weight of zero": case(
        "optimizer.zero_grad()\n(0 * fit(net(x))).backward()  # <- at fault\noptimizer.step()"
    ),
    "checkpoint-stale-closure: an index": case("""
        h = x.requires_grad_()
        for i in range(2):
            h = checkpoint(lambda h: h * (i + 2), h, use_reentrant=True)  # <- at fault
        update(fit(net(h)))
    """),
}
HEALTHY = {
    "a step that a scaler skips, in a short run": case(
        """
        optimizer.zero_grad()
        scaler.scale(fit(net(x)) * (1 if step else 1e38)).backward()
        scaler.step(optimizer)
        scaler.update()
        """,
        "scaler = torch.amp.GradScaler('cpu')",
        steps=2,
    ),
    "a module that stores a flag of that name": case(
        "update(fit(net(x)) + layer(x).mean())",
        """
        class Layer(nn.Linear):
            def __init__(self, requires_grad):
                super().__init__(3, 1)
                self.requires_grad = requires_grad
                self.bias.requires_grad_(requires_grad)
        layer = Layer(False)
        optimizer.add_param_group({"params": layer.weight})
        """,
    ),
    "pairwise distances": case("""
        h = net[0](x)
        norms = h.square().sum(1, keepdim=True) + h.flip(0).square().sum(1) - 2 * h @ h.flip(0).T
        out = net(x)[:, 0]
        update(norms.mean() + (out[:, None] - y).abs().mean() + (out.unsqueeze(1) - y).mean())
    """),
    "a kernel, and a metric that broadcasts": case("""
        out = net(x)
        error = (out - y).abs().mean()
        update((-(out - y).square()).exp().mean() + (out - out.squeeze(1)).abs().mean())
    """),
    "gradient reversal": case(APPLIED, FUNCTION.format("h.view_as(h)", "-0.3 * g")),
    "a scaled copy": case(APPLIED, FUNCTION.format("h * 1.0", "2 * g")),
    "straight through a rounding": case(APPLIED, FUNCTION.format("h.round()", "g")),
    "straight through a clamp": case(APPLIED, FUNCTION.format("h.clamp(-0.1, 0.1)", "g")),
    "straight through a tanh": case(APPLIED, FUNCTION.format("h.tanh()", "g * (h.abs() < 1)")),
    "a surrogate for a spike": case(APPLIED, FUNCTION.format("(h > 0).float()", "g / (1 + h**2)")),
    "a right backward": case(
        APPLIED, FUNCTION.format("h * h.sigmoid()", "g * h.sigmoid() * (1 + h - h * h.sigmoid())")
    ),
    "one tensor for two arguments": case(
        "out = net(x)\nupdate(fit(Op.apply(out, out)))",
        FUNCTION.format("h.exp() * other", "g * h.exp() * h, g * h.exp()").replace(
            "(ctx, h)", "(ctx, h, other)"
        ),
    ),
    "random numbers in a Function": case(
        APPLIED, FUNCTION.format("F.dropout(h, 0.5) + torch.randn_like(h)", "g * 0.5")
    ),
    "an EMA teacher, and its entropy": case(
        """
        with torch.no_grad():
            own = net[0](x + 1).softmax(1)
            target = teacher(x)
        divergence = (own * own.log()).sum() - (own * net[0](x).log_softmax(1)).sum()
        update(divergence + F.mse_loss(net(x), target))
        for slow, fast in zip(teacher.parameters(), net.parameters()):
            slow.data.mul_(0.9).add_(fast.data, alpha=0.1)
        """,
        "teacher = copy.deepcopy(net).requires_grad_(False)",
    ),
    "an EMA teacher with BatchNorm": case(
        """
        update(fit(net(x)) + F.mse_loss(norm(x), teacher(x + 1)[:, [1, 0, 2]]))
        for slow, fast in zip(teacher.parameters(), norm.parameters()):
            slow.data = 0.9 * slow.data + 0.1 * fast.data
        """,
        "norm = nn.BatchNorm1d(3)\nteacher = copy.deepcopy(norm).requires_grad_(False)\n"
        "optimizer.add_param_group({'params': norm.parameters()})",
    ),
    "weights, baselines and totals from item()": case("""
        one, other = fit(net(x)), net(x).abs().mean()
        ratio = one.item() / other.item()
        total = one + ratio * other + 1e-3
        logged = total + one.item()
        update(total - (net(x)[:, 0] * (y - one.item())).mean())
    """),
    "one value with another's gradient": case("""
        smooth, true = fit(net(x)), net(x).abs().mean()
        update(smooth - smooth.detach() + true.detach())
    """),
    "the norm, taken after the step": case("""
        update(fit(net(x)))
        kept.append(nn.utils.clip_grad_norm_(net.parameters(), float("inf")))
    """),
    "a bound times the scale": case(
        """
        optimizer.zero_grad()
        scaler.scale(fit(net(x))).backward()
        nn.utils.clip_grad_norm_(net.parameters(), scaler.get_scale())
        scaler.step(optimizer)
        scaler.update()
        """,
        "scaler = torch.amp.GradScaler('cpu')",
    ),
    "a mask applied through .data before each forward": case("""
        loss = 0
        for half in range(2):
            net[2].weight.data.mul_(torch.tensor([1.0, 0, 1, 1]))
            loss = loss + fit(net(x))
        update(loss)
    """),
    "accumulation inside one autocast block": case("""
        optimizer.zero_grad()
        with torch.autocast("cpu", dtype=torch.bfloat16):
            for half in range(2):
                fit(net(x).float()).backward()
        optimizer.step()
    """),
    "a hook that is removed": case("""
        handle = net[0].weight.register_hook(lambda grad: grad / 2)
        update(fit(net(x)))
        handle.remove()
    """),
    "the last few losses": case(
        "loss = fit(net(x))\nupdate(loss)\nkept.append(loss)",
        "kept = collections.deque(maxlen=10)",
        steps=40,
    ),
    "a rollout over another optimizer's steps": case(
        """
        update(fit(net(x)))
        kept.append(actor(x).mean())
        if step % 40 == 39:
            sum(kept).backward()
            kept.clear()
            slow.step()
            slow.zero_grad()
        """,
        "actor = nn.Linear(3, 1)\nslow = torch.optim.SGD(actor.parameters(), lr=0.1)",
        steps=85,
    ),
    "soft actor-critic, and an entropy bonus": case("""
        policy = torch.distributions.Normal(net(x), net(x).exp())
        action = policy.rsample()
        update((y.abs()[:, None] * policy.log_prob(action) + action.square()).mean())
        policy = torch.distributions.Normal(net(x), net(x).exp())
        update((0.1 * policy.log_prob(policy.rsample())).mean() + fit(net(x)))
    """),
    "a first epoch at a rate of zero": case(
        "optimizer.param_groups[0]['lr'] = 0.01 * (step >= 40)\nupdate(fit(net(x)))", steps=45
    ),
    "a body that is detached while the head warms up": case(
        """
        h = net[:2](x)
        if step < 40:
            h = h.detach()
        update(fit(net[2](h)))
        """,
        steps=45,
    ),
    "frozen on the way, with no gradient left": case(
        "net[0].requires_grad_(step < 2)\nupdate(fit(net(x)))"
    ),
}


@pytest.mark.parametrize("name", BROKEN)
def test_one_note_names_the_line_and_its_edits_end_it(runner, write, name):
    path = write(BROKEN[name])
    outcome = runner.traced(path, "--audit")
    assert [note["id"] for note in outcome.findings] == [name.partition(":")[0]], outcome.err
    assert marked.first_line(outcome) in marked.at_fault(path), outcome.err
    choices = outcome.findings[0]["choices"]
    if choices and choices[0]["edits"]:
        path.write_text(edits.applied(path.read_text(), choices[0]["edits"]))
        mended = runner.traced(path, "--audit")
        assert (mended.status, mended.findings) == (0, []), mended.err


# Programs in which an edit of the noted line alone would end the note and leave training wrong.
WHOLE_EDITS = {
    "a float changes with the index": (
        case("""
            h = x * net[2].bias
            for i in range(2):
                scale = 0.5**i
                h = checkpoint(lambda h: (h * scale + i).sin(), h, use_reentrant=True)
            update(fit(net(h)))
        """),
        {"checkpoint(": "(", ", h, use_reentrant=True)": ")(h)"},
    ),
    "another line unfreezes the module": (
        case(
            """
            if step == 3:
                net[0].requires_grad = True
            update(fit(net(x)))
            """,
            "net[0].requires_grad = False",
        ),
        {"grad = False": "grad_(False)", "grad = True": "grad_(True)"},
    ),
}


@pytest.mark.parametrize("name", WHOLE_EDITS)
def test_the_edits_give_the_weights_of_the_right_program(runner, write, name):
    program, changes = WHOLE_EDITS[name]
    path = write(program)
    broken = right = path.read_text()
    outcome = runner.traced(path, "--audit")
    path.write_text(edits.applied(broken, outcome.findings[0]["choices"][0]["edits"]))
    mended = runner.plain(path).out
    for old, new in changes.items():
        right = right.replace(old, new)
    path.write_text(right)
    assert outcome.out != mended == runner.plain(path).out != ""


@pytest.mark.parametrize("name", HEALTHY)
def test_healthy_code_gets_no_note_and_the_same_bits(runner, write, name):
    path = write(HEALTHY[name])
    outcome = runner.traced(path, "--audit")
    assert outcome.err.count("repro:") == 1 and "the audit has no notes" in outcome.err, outcome.err
    assert (outcome.status, outcome.out) == (0, runner.plain(path).out)

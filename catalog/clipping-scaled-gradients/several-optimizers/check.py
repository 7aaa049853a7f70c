import torch


def steps(script):
    """The first batch is skipped, and the second gives one clipped step."""
    encoder, head = (weight.clone().requires_grad_() for weight in script.before)
    loss = ((script.inputs @ encoder.t() @ head.t() - script.targets) ** 2).mean()
    gradient = torch.cat([g.flatten() for g in torch.autograd.grad(loss, [encoder, head])])
    clipped = gradient * min(1, 0.1 / gradient.norm().item())
    pairs = zip((script.encoder.weight, script.head.weight), script.before)
    return torch.cat([(new.detach() - old).flatten() for new, old in pairs]), -0.1 * clipped


def check(script):
    taken, true = steps(script)
    assert torch.allclose(taken, true, atol=1e-4)  # the encoder runs in float16
    assert script.scaler.get_scale() == 512, "the overflow must lower the scale"


def measure(script):
    taken, true = steps(script)
    return {"weights moved by": taken.norm().item(), "true step": true.norm().item()}

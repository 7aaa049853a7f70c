import torch


def training_gradients(script):
    copies = {name: p.detach().clone().requires_grad_() for name, p in script.params.items()}
    weight, bias, scale, shift, last_weight, last_bias = copies.values()
    hidden = script.batch @ weight.t() + bias
    hidden = (hidden - hidden.mean(0)) / (hidden.var(0, False) + 1e-5).sqrt() * scale + shift
    loss = ((hidden @ last_weight.t() + last_bias - script.targets) ** 2).mean()
    return dict(zip(copies, torch.autograd.grad(loss, list(copies.values()))))


def check(script):
    for name, expected in training_gradients(script).items():
        assert torch.allclose(script.grads[name], expected, atol=1e-4), name
    first, norm, _ = script.model
    assert norm.num_batches_tracked == 1
    assert torch.allclose(norm.running_mean, 0.1 * first(script.batch).mean(0), atol=1e-5)


def measure(script):
    return {
        "first layer's gradient norm": script.grads["0.weight"].norm().item(),
        "true norm": training_gradients(script)["0.weight"].norm().item(),
        "batches tracked": int(script.model[1].num_batches_tracked),
    }

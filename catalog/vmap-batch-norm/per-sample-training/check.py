import torch


def check(script):
    weight, bias, scale, shift = params = list(script.params.values())
    for row, (signal, target) in enumerate(zip(script.signals, script.targets)):
        groups = (weight[:, :, 0] @ signal + bias[:, None]).reshape(2, -1)
        groups = groups - groups.mean(1, keepdim=True)
        groups = groups / ((groups**2).mean(1, keepdim=True) + 1e-5).sqrt()
        loss = ((groups.reshape(4, -1) * scale[:, None] + shift[:, None] - target) ** 2).mean()
        for name, expected in zip(script.params, torch.autograd.grad(loss, params)):
            # A GPU may run the convolution in TF32.
            assert torch.allclose(script.sample_grads[name][row], expected, atol=5e-3), name

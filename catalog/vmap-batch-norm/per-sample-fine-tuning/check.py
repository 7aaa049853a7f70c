import torch


def check(script):
    weight, bias, scale, shift = params = list(script.params.values())
    mean, variance = script.pretrained
    for row, (signal, target) in enumerate(zip(script.signals, script.targets)):
        hidden = (weight[:, :, 0] @ signal).t() + bias
        output = (hidden - mean) / (variance + 1e-5).sqrt() * scale + shift
        loss = ((output.t() - target) ** 2).mean()
        for name, expected in zip(script.params, torch.autograd.grad(loss, params)):
            # A GPU may run the convolution in TF32.
            assert torch.allclose(script.sample_grads[name][row], expected, atol=5e-3), name

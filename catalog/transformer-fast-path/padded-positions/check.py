import torch
import torch.nn.functional as F


def check(script):
    """Runs the layers part by part with gradients on, which rules out the fast path."""
    hidden = script.inputs.clone().requires_grad_()
    for layer in script.encoder.layers:
        attended, _ = layer.self_attn(hidden, hidden, hidden, key_padding_mask=script.padding)
        hidden = layer.norm1(hidden + attended)
        hidden = layer.norm2(hidden + layer.linear2(layer.linear1(hidden).relu()))
    loss = F.mse_loss(script.head(hidden.mean(dim=1)), script.targets)
    parameters = list(script.head.parameters())
    for parameter, true in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, true, atol=1e-4)

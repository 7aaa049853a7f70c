import torch


def true_gradient(script):
    """The first step moved the weight by -0.1 * slope, so the penalty adds -0.2 * slope."""
    return 0.8 * script.inputs.sum(0).expand(3, 4)


def check(script):
    model = script.model
    assert model.weight.grad is not None and model.bias.grad is not None
    assert torch.allclose(model.weight.grad, true_gradient(script), atol=1e-5)
    assert model.bias.grad.tolist() == [8, 8, 8]
    first_weight = model.weight + 0.18 * script.inputs.sum(0)
    assert torch.allclose(model.anchor, first_weight, atol=1e-5)
    assert "anchor" in model.state_dict()
    assert not model.anchor.requires_grad


def measure(script):
    return {
        "parameter tensors": len(list(script.model.parameters())),
        "gradient norm": script.model.weight.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }

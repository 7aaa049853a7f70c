import torch


@torch.no_grad()
def check(script):
    model, labels = script.model, script.labels
    weights = torch.tensor([1.0, 2.0, 4.0])[labels]
    error = model(script.features).softmax(dim=1) - torch.eye(3)[labels]
    slope = error * weights[:, None] / weights.sum()
    assert model.weight.grad is not None and model.bias.grad is not None
    assert torch.allclose(model.weight.grad, slope.t() @ script.features, atol=1e-5)
    assert torch.allclose(model.bias.grad, slope.sum(dim=0), atol=1e-5)
    assert model.class_weights.grad is None


def measure(script):
    grad = script.model.class_weights.grad
    return {"class weight gradient norm": None if grad is None else grad.norm().item()}

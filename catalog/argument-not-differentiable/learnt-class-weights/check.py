import torch
import torch.nn.functional as F


def true_gradients(script):
    """Of the built-in weighted loss, by central differences for the class weights."""
    logits = script.logits.detach().double().requires_grad_()
    weights = script.class_weights.detach().double()

    def loss(weights):
        return F.cross_entropy(logits, script.labels, weight=weights)

    steps = 1e-5 * torch.eye(3).double()
    of_weights = torch.stack([(loss(weights + h) - loss(weights - h)) / 2e-5 for h in steps])
    return of_weights.detach().float(), torch.autograd.grad(loss(weights), logits)[0].float()


def check(script):
    for tensor, expected in zip([script.class_weights, script.logits], true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    grad = script.class_weights.grad
    return {
        "class weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }

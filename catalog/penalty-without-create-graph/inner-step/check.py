import torch


@torch.no_grad()
def closed_form(script):
    def hessian(inputs):
        return 2 * inputs.t() @ inputs / len(inputs)

    # The inner step multiplies the distance to the task's weights by this matrix.
    step = torch.eye(3) - 0.2 * hessian(script.support)
    return step @ hessian(script.query) @ step @ (script.weights - script.task)


def check(script):
    assert script.weights.grad is not None
    assert torch.allclose(script.weights.grad, closed_form(script), atol=1e-4)


def measure(script):
    return {"gradient": script.weights.grad, "true": closed_form(script)}

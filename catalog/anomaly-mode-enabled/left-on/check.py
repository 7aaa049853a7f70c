import torch


def stored_stacks(node):
    if node is None:
        return 0
    below = sum(stored_stacks(child) for child, _ in node.next_functions)
    return below + ("traceback_" in node.metadata)


def check(script):
    weight, bias = script.model.weight, script.model.bias
    assert weight.grad is not None and bias.grad is not None
    slopes = 2 * (script.inputs @ weight.t() + bias - script.targets) / 8
    assert torch.allclose(weight.grad, slopes.t() @ script.inputs, atol=1e-5)
    assert torch.allclose(bias.grad, slopes.sum(0), atol=1e-5)


def measure(script):
    return {"Python stacks stored in one step": stored_stacks(script.loss.grad_fn)}

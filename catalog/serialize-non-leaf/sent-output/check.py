import torch


def check(script):
    action = script.policy.weight @ script.observation + script.policy.bias
    assert torch.allclose(script.received, 3 * action, atol=1e-5)
    assert torch.allclose(script.action, action, atol=1e-5)
    if script.action.requires_grad:  # the sender trains on this pass
        weight, bias = script.policy.parameters()
        assert weight.grad is not None and bias.grad is not None
        assert torch.allclose(weight.grad, 2 * action[:, None] * script.observation, atol=1e-5)
        assert torch.allclose(bias.grad, 2 * action, atol=1e-5)


def measure(script):
    gradient = script.policy.weight.grad
    return {"policy's gradient norm": None if gradient is None else gradient.norm().item()}

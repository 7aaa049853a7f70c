import torch


def check(script):
    parameters = list(script.policy.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    # At a ratio of 1 this is the plain policy gradient.
    log_probs = script.policy(script.states).log_softmax(1).gather(1, script.actions)
    loss = -(log_probs * script.advantages).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert script.old_log_probs.data_ptr() != script.log_probs.data_ptr()


def measure(script):
    gradient = script.policy.weight.grad
    return {"policy's gradient norm": None if gradient is None else gradient.norm().item()}

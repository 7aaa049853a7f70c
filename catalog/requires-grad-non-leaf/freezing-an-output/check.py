import torch


def check(script):
    parameters = list(script.student.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    loss = (script.student(script.inputs) - script.teacher(script.inputs)).pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert all(parameter.grad is None for parameter in script.teacher.parameters())


def measure(script):
    gradient = script.teacher.weight.grad
    return {"teacher's gradient norm": None if gradient is None else gradient.norm().item()}

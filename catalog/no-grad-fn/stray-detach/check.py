import torch


def trained(script):
    return list(script.student.parameters())


def true_gradients(script):
    target = script.teacher(script.other_view).detach()
    loss = ((script.student(script.view) - target) ** 2).mean()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
    assert all(p.grad is None for p in script.teacher.parameters())


def measure(script):
    return {
        name + " parameters with a gradient": sum(p.grad is not None for p in net.parameters())
        for name, net in (("student", script.student), ("teacher", script.teacher))
    }

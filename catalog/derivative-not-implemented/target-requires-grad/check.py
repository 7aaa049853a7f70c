import torch


@torch.no_grad()
def check(script):
    student, teacher, images = script.student, script.teacher, script.images
    error = (student(images).sigmoid() - teacher(images).sigmoid()) / len(images)
    assert student.weight.grad is not None and student.bias.grad is not None
    assert torch.allclose(student.weight.grad, error.t() @ images, atol=1e-5)
    assert torch.allclose(student.bias.grad, error.sum(dim=0), atol=1e-5)
    assert all(parameter.grad is None for parameter in teacher.parameters())

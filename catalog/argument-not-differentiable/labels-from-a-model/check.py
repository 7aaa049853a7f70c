import torch


def check(script):
    """The student gets the gradient of the soft margin loss, and the teacher gets none."""
    student, teacher, features = script.student, script.teacher, script.features
    with torch.no_grad():
        labels = teacher(features).tanh()
        slope = -labels * (-labels * student(features)).sigmoid() / len(features)
    for parameter, expected in [
        (student.weight, slope.t() @ features),
        (student.bias, slope.sum(0)),
    ]:
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert all(parameter.grad is None for parameter in teacher.parameters())

import torch


def check(script):
    parameters = [script.image, *script.model.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = -script.model(script.image).log_softmax(1)[0, 1]
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert torch.allclose(script.adversarial, script.image + 0.03 * script.image.grad.sign())


def measure(script):
    return {"largest change to the image": (script.adversarial - script.image).abs().max().item()}

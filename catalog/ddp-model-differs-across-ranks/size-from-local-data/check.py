import torch


def check(script):
    """Softmax minus the one-hot label, over both ranks' batches."""
    layer, inputs = script.model.module, script.inputs.reshape(8, 4)
    assert len(layer.weight) == 3
    probabilities = (inputs @ layer.weight.detach().t() + layer.bias.detach()).softmax(1)
    slope = (probabilities - torch.eye(3)[script.labels.reshape(8)]) / 8
    for tensor, expected in [
        (layer.weight, slope.t() @ inputs),
        (layer.bias, slope.sum(0)),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)

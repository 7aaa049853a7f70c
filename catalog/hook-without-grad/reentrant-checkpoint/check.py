import torch


@torch.no_grad()
def check(script):
    """The gradient is halved once at the input of each layer."""
    (first, second), embeddings = script.layers, script.embeddings
    between = second.weight.expand(4, 3) / 2
    for tensor, expected in [
        (second.weight, first(embeddings).sum(0, keepdim=True)),
        (second.bias, embeddings.new_tensor([4.0])),
        (first.weight, between.t() @ embeddings),
        (first.bias, between.sum(0)),
        (embeddings, between @ first.weight / 2),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)

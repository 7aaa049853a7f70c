import torch


def check(script):
    """The closed form for a linear layer. No row of the embedding may get a gradient."""
    layer, inputs = script.model.module.head, script.inputs
    slope = 2 * (inputs @ layer.weight.detach().t() + layer.bias.detach() - script.targets) / 8
    for tensor, expected in [
        (layer.weight, slope.t() @ inputs),
        (layer.bias, slope.sum(0)),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
    assert len(script.model.module.users.weight) > script.USERS
    users = script.model.module.users.weight.grad
    assert users is None or (users.to_dense() if users.is_sparse else users).abs().sum() == 0
    if users is not None and users.is_sparse:  # `SparseAdam` would move each row that is named
        assert (users.coalesce().indices() >= script.USERS).all()

import torch


def flat_gradient(script):
    grads = [parameter.grad for parameter in script.model.parameters()]
    return torch.cat([(g.to_dense() if g.is_sparse else g).flatten() for g in grads])


def check(script):
    one_hot, weight = torch.eye(10)[script.token_ids], script.head.weight
    vectors = one_hot @ script.embedding.weight
    slope = 2 * (vectors @ weight.t() - 10)
    by_table, by_head = one_hot.t() @ slope @ weight, slope.t() @ vectors
    unclipped = torch.cat([by_table.flatten(), by_head.flatten()])
    assert torch.allclose(flat_gradient(script), unclipped / unclipped.norm(), atol=1e-4)


def measure(script):
    return {"gradient norm after clipping": flat_gradient(script).norm().item()}

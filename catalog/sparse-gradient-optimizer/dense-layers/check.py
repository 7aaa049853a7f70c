import torch


def check(script):
    table, head = script.embedding.weight, script.head.weight
    assert table.grad is not None and head.grad is not None
    # Each of the four outputs is 0.75, so the loss has the slope 0.375 in each.
    counts = torch.eye(10)[script.token_ids].sum(dim=0)[:, None].expand(10, 3)
    table_gradient = table.grad.to_dense() if table.grad.is_sparse else table.grad
    assert torch.allclose(table_gradient, counts * 0.375 * 0.5)
    assert torch.allclose(head.grad, torch.full((1, 3), 4 * 0.375 * 0.5))
    # Adam's first step is the learning rate, against the sign of the gradient.
    assert torch.allclose(table, 0.5 - 0.1 * counts.sign(), atol=1e-4)
    assert torch.allclose(head, torch.full((1, 3), 0.4), atol=1e-4)


def measure(script):
    return {"head's weights moved by": (script.head.weight - 0.5).abs().max().item()}

import torch


def check(script):
    table, head = script.embedding.weight, script.head.weight
    assert table.grad is not None and head.grad is not None
    # Each of the four outputs is 0.75, so the loss has the slope 0.375 in each.
    counts = torch.eye(10)[script.token_ids].sum(dim=0)[:, None].expand(10, 3)
    table_gradient = table.grad.to_dense() if table.grad.is_sparse else table.grad
    assert torch.allclose(table_gradient, counts * 0.375 * 0.5)
    assert torch.allclose(head.grad, torch.full((1, 3), 4 * 0.375 * 0.5))
    # Adagrad's first step is the learning rate, against the sign of the gradient.
    assert torch.allclose(table, 0.5 - 0.1 * counts.sign(), atol=1e-4)
    assert torch.allclose(head, torch.full((1, 3), 0.4), atol=1e-4)
    # That step hides the head's weight decay, but the sum of squared gradients shows it.
    squares = script.optimizer.state[head]["sum"]
    assert torch.allclose(squares, torch.full((1, 3), (0.75 + 0.01 * 0.5) ** 2))

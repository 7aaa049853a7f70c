import torch
from torch import nn


def trained_twin(script):
    """The same seed and stream, with only the state's values passed from chunk to chunk."""
    torch.manual_seed(0)
    cell, values = nn.RNNCell(1, 3), [[0.0, 0.0, 0.0]]
    optimizer = torch.optim.SGD(cell.parameters(), lr=0.1)
    for first, second in script.stream:
        state = cell(second, cell(first, torch.tensor(values)))
        optimizer.zero_grad()
        ((state - first) ** 2).sum().backward()
        optimizer.step()
        values = state.tolist()
    return cell


def check(script):
    for parameter, expected in zip(script.cell.parameters(), trained_twin(script).parameters()):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-4)
        assert torch.allclose(parameter, expected, atol=1e-4)


def measure(script):
    seen, waiting = set(), [script.loss.grad_fn]
    while waiting:
        node = waiting.pop()
        if node is not None and node not in seen:
            seen.add(node)
            waiting.extend(earlier for earlier, _ in node.next_functions)
    return {"graph nodes behind the last loss": len(seen)}

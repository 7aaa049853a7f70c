import torch
from torch import nn


def trained_twins(script):
    """The same seed and stream, with only the state's values passed from chunk to chunk."""
    torch.manual_seed(0)
    cell, first_state = type(script.cell)(1, 3), torch.zeros(1, 3, requires_grad=True)
    optimizer = torch.optim.SGD([*cell.parameters(), first_state], lr=0.1)
    is_lstm = isinstance(cell, nn.LSTMCell)
    state = (first_state, torch.zeros(1, 3)) if is_lstm else first_state
    for first, second in script.stream:
        state = cell(second, cell(first, state))
        optimizer.zero_grad()
        (((state[0] if is_lstm else state) - first) ** 2).sum().backward()
        optimizer.step()
        state = torch.tensor([part.tolist() for part in state])
        if is_lstm:
            state = state.unbind()
    return cell, first_state


def check(script):
    cell, first_state = trained_twins(script)
    assert torch.allclose(script.first_state, first_state, atol=1e-5)
    for parameter, expected in zip(script.cell.parameters(), cell.parameters()):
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

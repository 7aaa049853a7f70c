import torch


def check(script):
    parameters = list(script.cell.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    # Only the last step is differentiated, from the state that the earlier steps left.
    state = torch.zeros(2, 4), torch.zeros(2, 4)
    with torch.no_grad():
        for frame in script.frames[:-1]:
            state = script.cell(frame, state)
    loss = script.cell(script.frames[-1], state)[0].sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)

    # The initial state gets the gradient of the first step.
    assert script.start.grad is not None
    loss = script.cell(script.frames[0], (script.start, torch.zeros(2, 4)))[0].sum()
    assert torch.allclose(script.start.grad, torch.autograd.grad(loss, script.start)[0], atol=1e-5)

import torch


def check(script):
    cell = script.model.cell
    hidden = cell(script.batches[0]).detach()
    loss = (cell(script.batches[1], hidden) - script.targets[1]).pow(2).mean()
    parameters = list(cell.parameters())
    for parameter, true in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    assert torch.allclose(script.predictions, cell(script.validation_batch), atol=1e-5)

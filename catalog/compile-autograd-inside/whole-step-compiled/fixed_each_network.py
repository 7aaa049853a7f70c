import torch

torch.manual_seed(0)
weight = torch.randn(3, requires_grad=True)
batch, targets = torch.randn(5, 3), torch.randn(5)


@torch.compile(backend="eager", fullgraph=True)
def network(batch):
    return batch @ weight


def training_step(batch, targets):
    loss = (network(batch) - targets).square().sum()
    loss.backward()
    return loss


loss = training_step(batch, targets)

import torch
import torch._dynamo

torch._dynamo.config.trace_autograd_ops = True
torch.manual_seed(0)
weight = torch.randn(3, requires_grad=True)
batch, targets = torch.randn(5, 3), torch.randn(5)


@torch.compile(backend="eager", fullgraph=True)
def training_step(batch, targets):
    loss = (batch @ weight - targets).square().sum()
    loss.backward()
    return loss.detach()


loss = training_step(batch, targets)

import torch
import torch._functorch.config
import torch._inductor.config

torch._functorch.config.donated_buffer = False
# The default back end could load code from an earlier run that still reuses the buffers.
torch._inductor.config.fx_graph_cache = False
torch.manual_seed(0)
weight = torch.randn(3, requires_grad=True)
batch = torch.randn(5, 3)


@torch.compile(backend="aot_eager")
def loss_fn(weight, batch):
    return torch.sin(batch @ weight).sum()


for step in range(2):
    weight.grad = None
    loss = loss_fn(weight, batch)
    if step % 2 == 1:
        (logged,) = torch.autograd.grad(loss, weight, retain_graph=True)
    loss.backward()

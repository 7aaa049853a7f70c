import torch
from torch import nn
from torch.func import functional_call
from torch.utils.checkpoint import checkpoint


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Linear(2, 4)
        self.block = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))

    def forward(self, inputs):
        hidden = self.stem(inputs)
        state = dict(self.block.named_parameters(remove_duplicate=False))
        state.update(self.block.named_buffers(remove_duplicate=False))
        return checkpoint(functional_call, self.block, state, (hidden,), use_reentrant=False)


torch.manual_seed(0)
model = Network()
support, support_targets = torch.randn(8, 2), torch.randn(8, 1)
query, query_targets = torch.randn(8, 2), torch.randn(8, 1)

weights = dict(model.named_parameters())
support_loss = (model(support) - support_targets).pow(2).mean()
slopes = torch.autograd.grad(support_loss, list(weights.values()), create_graph=True)
fast_weights = {name: weights[name] - 0.3 * slope for name, slope in zip(weights, slopes)}

loss = (functional_call(model, fast_weights, (query,)) - query_targets).pow(2).mean()
loss.backward()

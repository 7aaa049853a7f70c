import copy

import torch
from torch import nn


class Pooling(nn.Module):
    def __init__(self):
        super().__init__()
        self.query = nn.Parameter(torch.zeros(2))

    def forward(self, tokens):
        attention = (tokens @ self.query).softmax(0)
        self.last_attention = attention
        return attention @ tokens


model, tokens = Pooling(), torch.tensor([[1.0, 0.0], [0.0, 3.0]])
nn.init.constant_(model.query, 1.0)
optimizer = torch.optim.SGD(model.parameters(), lr=1.0)
model(tokens).sum().backward()
computed = {
    id(v): v.detach().clone()
    for m in model.modules()
    for v in vars(m).values()
    if torch.is_tensor(v) and v.grad_fn
}
best_model = copy.deepcopy(model, computed)
optimizer.step()

import torch
from torch import nn

torch.manual_seed(0)
embedding = nn.Embedding(10, 3, sparse=True)
head = nn.Linear(3, 1, bias=False)
model = nn.Sequential(embedding, head)

token_ids = torch.tensor([1, 4, 4, 7])
loss = (model(token_ids) - 10).pow(2).sum()
loss.backward()

max_norm = 1.0
params = [param for param in model.parameters() if param.grad is not None]
grads = [param.grad for param in params]
norms = [(grad.coalesce().values() if grad.is_sparse else grad).norm() for grad in grads]
factor = min(1.0, max_norm / (torch.stack(norms).norm().item() + 1e-6))
for param in params:
    param.grad = param.grad * factor  # not in place: two gradients can share memory

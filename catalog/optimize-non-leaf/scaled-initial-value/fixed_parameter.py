import torch

torch.manual_seed(0)
inputs = torch.randn(64, 3)
targets = inputs @ torch.tensor([1.0, -2.0, 0.5])

model = torch.nn.Module()
model.weights = weights = torch.nn.Parameter(torch.randn(3) * 0.01)
optimizer = torch.optim.SGD(model.parameters(), lr=0.2)

before = weights.detach().clone()
optimizer.zero_grad()
loss = ((inputs @ weights - targets) ** 2).mean()
loss.backward()
optimizer.step()

import torch

samples = torch.tensor([-3.0, -1.0, 0.5, 1.5, 2.0])

log_std = torch.zeros(1, requires_grad=True)
std = log_std.exp().detach().requires_grad_()
optimizer = torch.optim.SGD([std], lr=0.2)

for step in range(50):
    optimizer.zero_grad()
    loss = (std.log() + samples**2 / (2 * std**2)).mean()
    loss.backward()
    optimizer.step()

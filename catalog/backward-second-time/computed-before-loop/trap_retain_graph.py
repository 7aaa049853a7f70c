import torch

readings = torch.tensor([1.0, 2.0, 3.0])
targets = 2 * readings + 1
log_scale = torch.zeros((), requires_grad=True)
offset = torch.zeros((), requires_grad=True)
optimizer = torch.optim.SGD([log_scale, offset], lr=0.01)

scale = log_scale.exp()
for step in range(30):
    loss = ((scale * readings + offset - targets) ** 2).mean()
    optimizer.zero_grad()
    loss.backward(retain_graph=True)
    optimizer.step()

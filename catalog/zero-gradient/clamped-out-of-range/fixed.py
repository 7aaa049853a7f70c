import torch
import torch.nn.functional as F

first, second = torch.tensor([1.0, 2.0, 3.0]), torch.tensor([0.0, -1.0, 1.0])
targets = (0.7 * first + 0.3 * second).expand(2, 3)
mix = torch.tensor([[0.1], [1.5]], requires_grad=True)  # the second is outside already
optimizer = torch.optim.SGD([mix], lr=0.4)
with torch.no_grad():
    mix.clamp_(0, 1)

for step in range(30):
    optimizer.zero_grad()
    loss = F.mse_loss(mix * first + (1 - mix) * second, targets)
    loss.backward()
    optimizer.step()
    with torch.no_grad():
        mix.clamp_(0, 1)

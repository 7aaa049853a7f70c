import torch
from torch import nn

torch.manual_seed(0)
content, style = torch.rand(2, 3), torch.rand(2, 3)
image = torch.zeros(2, 3)
features = nn.Linear(3, 3, bias=False)  # its weight requires grad, so backward() runs
nn.init.eye_(features.weight)

optimizer = torch.optim.SGD([image], lr=0.1)

for step in range(30):
    optimizer.zero_grad()
    output = features(image)
    loss = ((output - content) ** 2).sum() + 3 * ((output - style) ** 2).sum()
    loss.backward()
    optimizer.step()

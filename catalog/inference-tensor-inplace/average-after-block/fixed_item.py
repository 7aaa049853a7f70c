import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
loader = [(torch.randn(8, 4), torch.randn(8, 1)) for _ in range(4)]

test_loss = 0
with torch.inference_mode():
    for inputs, targets in loader:
        test_loss += F.mse_loss(model(inputs), targets).item()
test_loss /= len(loader)

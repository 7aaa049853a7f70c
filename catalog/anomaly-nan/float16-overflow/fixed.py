import torch
import torch.nn.functional as F
from torch import nn

torch.autograd.set_detect_anomaly(True)

# The activations reach 81920, and the largest float16 is 65504.
model = nn.Sequential(nn.Linear(2, 2, bias=False), nn.Linear(2, 2, bias=False))
with torch.no_grad():
    model[0].weight.copy_(torch.eye(2) * 2**8)
    model[1].weight.copy_(torch.eye(2) / 2**14)
features, labels = torch.tensor([[320.0, 256.0]]), torch.tensor([1])

with torch.autocast(features.device.type, dtype=torch.bfloat16):
    loss = F.cross_entropy(model(features), labels)
loss.backward()

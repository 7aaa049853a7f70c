import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(6, 3)
label = torch.tensor([1])

image = torch.rand(6).requires_grad_().unsqueeze(0)

loss = F.cross_entropy(model(image), label)
loss.backward()
adversarial = image.detach()
if image.grad is not None:
    adversarial = adversarial + 0.03 * image.grad.sign()

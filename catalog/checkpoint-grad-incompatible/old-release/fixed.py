import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
images, targets = torch.randn(8, 4, requires_grad=True), torch.randn(8, 1)

loss = F.mse_loss(model(images), targets)
(images.grad,) = torch.autograd.grad(loss, images)
adversarial = images.detach() + 0.01 * images.grad.sign()

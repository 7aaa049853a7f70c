import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint


class AdaptedLayer(nn.Module):
    def __init__(self):
        super().__init__()
        self.pretrained = nn.Linear(4, 1).requires_grad_(False)
        self.adapter = nn.Linear(4, 1)

    def forward(self, inputs, use_adapter):
        outputs = self.pretrained(inputs)
        return outputs + self.adapter(inputs).tanh() if use_adapter else outputs


torch.manual_seed(0)
model = AdaptedLayer()
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)

outputs = checkpoint(model, inputs, True, use_reentrant=False)
reference = model(inputs, False)
loss = F.mse_loss(outputs, targets) + 0.1 * F.mse_loss(outputs, reference)
loss.backward()

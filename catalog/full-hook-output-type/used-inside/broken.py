import torch
from torch import nn


class Backbone(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(3, 3), nn.Linear(3, 3)

    def forward(self, pixels):
        early = self.first(pixels)
        return {"early": early, "late": self.second(early)}


def weaken(module, grad_output):
    return 0.1 * grad_output[0], grad_output[1]


torch.manual_seed(0)
model = Backbone()
model.register_full_backward_pre_hook(weaken)  # <- at fault
pixels = torch.randn(4, 3)
features = model(pixels)
loss = (features["early"] ** 2).sum() + (features["late"] ** 2).sum()
loss.backward()

import torch
from torch import nn


class Backbone(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(3, 3), nn.Linear(3, 3)

    def forward(self, pixels):
        early = self.first(pixels)
        return {"early": early, "late": self.second(early)}


def weaken(module, inputs, output):
    output["early"] = output["early"].clone()
    if output["early"].requires_grad:
        output["early"].register_hook(lambda grad: 0.1 * grad)


torch.manual_seed(0)
model = Backbone()
model.register_forward_hook(weaken)
pixels = torch.randn(4, 3)
features = model(pixels)
loss = (features["early"] ** 2).sum() + (features["late"] ** 2).sum()
loss.backward()

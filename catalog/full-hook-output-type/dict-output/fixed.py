import torch
from torch import nn


class Segmenter(nn.Linear):
    def forward(self, pixels):
        return {"out": super().forward(pixels)}


def clip(module, inputs, output):
    if output["out"].requires_grad:
        output["out"].register_hook(lambda grad: grad.clamp(-1, 1))
    output["out"] = output["out"].clone()


torch.manual_seed(0)
model = Segmenter(3, 1)
model.register_forward_hook(clip)
pixels = torch.randn(2, 2, 3)
scores = model(pixels)["out"]
scores /= 0.01  # a temperature
loss = scores.sum()
loss.backward()

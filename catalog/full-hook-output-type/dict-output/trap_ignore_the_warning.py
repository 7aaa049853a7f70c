import torch
from torch import nn


class Segmenter(nn.Linear):
    def forward(self, pixels):
        return {"out": super().forward(pixels)}


def clip(module, grad_output):
    return (grad_output[0].clamp(-1, 1),)


torch.manual_seed(0)
model = Segmenter(3, 1)
model.register_full_backward_pre_hook(clip)  # left as it was
pixels = torch.randn(2, 2, 3)
scores = model(pixels)["out"]
scores /= 0.01  # a temperature
loss = scores.sum()
loss.backward()

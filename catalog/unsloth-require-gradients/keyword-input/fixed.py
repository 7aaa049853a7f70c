import unsloth  # noqa: F401  # isort: skip  # It must be imported before unsloth_zoo.
import torch
from torch import nn
from unsloth_zoo.peft_utils import requires_grad_for_gradient_checkpointing


class Encoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.ModuleList([nn.Linear(4, 1)])

    def forward(self, inputs_embeds):
        for layer in self.layers:
            inputs_embeds = layer(inputs_embeds)
        return inputs_embeds


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = Encoder()

    def forward(self, patches):
        return self.encoder(patches)


torch.manual_seed(0)
model = Model().cuda()
inputs = torch.randn(8, 4, device="cuda")
requires_grad_for_gradient_checkpointing(model)  # unsloth calls this when it adds adapters
model(inputs).square().mean().backward()

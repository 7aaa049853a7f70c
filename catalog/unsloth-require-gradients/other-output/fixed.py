import unsloth  # noqa: F401  # isort: skip  # It must be imported before unsloth_zoo.
import torch
from torch import nn
from unsloth_zoo.peft_utils import requires_grad_for_gradient_checkpointing


class Backbone(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.ModuleList([nn.Linear(4, 1)])

    def forward(self, hidden):
        return self.layers[-1](hidden)


torch.manual_seed(0)
model = nn.ModuleDict({"backbone": Backbone()}).cuda()
inputs = torch.randn(8, 4, device="cuda")
requires_grad_for_gradient_checkpointing(model)  # unsloth calls this when it adds adapters
model.backbone(inputs).square().mean().backward()

import torch
from torch import nn
from torch.func import jvp

torch.manual_seed(0)
model = nn.Linear(3, 2)
sample = torch.randn(3)
first_class = torch.tensor([1.0, 0.0, 0.0])

logits, saliency = jvp(model, (sample,), (first_class,))

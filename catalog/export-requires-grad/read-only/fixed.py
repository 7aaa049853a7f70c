import numpy as np
import torch
from torch import nn

torch.manual_seed(0)
model, inputs = nn.Linear(4, 1), torch.randn(8, 4)

scores = model(inputs)
report = np.from_dlpack(scores.detach().clone())
scores.pow(2).mean().backward()

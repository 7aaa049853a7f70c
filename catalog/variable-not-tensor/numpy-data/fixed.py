import numpy as np
import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(2, 1)
data = np.array([[1.0, 2.0], [3.0, 4.0]])

inputs = torch.tensor(data, dtype=torch.float32, requires_grad=True)
model(inputs).sum().backward()

import numpy as np
import torch
from torch import nn
from torch.autograd import Variable

torch.manual_seed(0)
model = nn.Linear(2, 1)
data = np.array([[1.0, 2.0], [3.0, 4.0]])

inputs = Variable(data, requires_grad=True)  # <- at fault
model(inputs).sum().backward()

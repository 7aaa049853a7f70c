import torch
from torch import nn
from torch.autograd import Variable

torch.manual_seed(0)
model = nn.Linear(4, 1)
batches = torch.randn(5, 8, 4)

predictions = []
for batch in batches:
    batch = Variable(batch, volatile=True)  # <- at fault
    predictions.append(model(batch))

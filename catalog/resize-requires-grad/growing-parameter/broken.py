import torch
from torch import nn

torch.manual_seed(0)
classifier = nn.Linear(4, 3, bias=False)
inputs = torch.randn(8, 4)

with torch.no_grad():
    classifier.weight.resize_(5, 4)  # <- at fault
optimizer = torch.optim.SGD(classifier.parameters(), lr=0.5)

classifier(inputs).logsumexp(1).mean().backward()
optimizer.step()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
table = torch.randn(6, 4)
weights = {"0.weight": table, "1.weight": table, "1.bias": torch.randn(6)}
tokens, labels = torch.randint(6, (2, 8))

model = nn.Sequential(nn.Embedding(6, 4, device="meta"), nn.Linear(4, 6, device="meta"))
model[1].weight = model[0].weight
model.prior = torch.arange(6.0, device="meta")  # not in the state dict

model.load_state_dict(weights, assign=True)
model[1].weight = model[0].weight
model.prior = torch.arange(6.0)

logits = model(tokens)
logits += model.prior
F.cross_entropy(logits, labels).backward()

import torch
import torch.nn.functional as F

torch.manual_seed(0)
torch.autograd.set_detect_anomaly(True)

logits = torch.randn(4, 3, requires_grad=True)
votes = torch.tensor([[3.0, 1.0, 0.0], [0.0, 0.0, 0.0], [1.0, 1.0, 2.0], [0.0, 4.0, 0.0]])
targets = votes / votes.sum(dim=1, keepdim=True)  # nobody voted on the second sample

known = torch.isfinite(targets).all(dim=1)
loss = F.cross_entropy(logits[known], targets[known])
loss.backward()

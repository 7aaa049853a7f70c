import torch

torch.manual_seed(0)
torch.autograd.set_detect_anomaly(True)

query = torch.randn(4, requires_grad=True)
tokens = torch.randn(2, 3, 4)
lengths = torch.tensor([2, 0])
padding = torch.arange(3)[None] >= lengths[:, None]

scores = tokens @ query
weights = scores.masked_fill(padding, torch.finfo(scores.dtype).min).softmax(dim=1)
pooled = (weights[:, :, None] * tokens).sum(dim=1)
loss = pooled[lengths > 0].sum()
loss.backward()

import torch

torch.manual_seed(0)
tokens = torch.randn(3, 4, 2)
lengths = torch.tensor([4, 2, 0])
query = torch.randn(2, requires_grad=True)

padding = torch.arange(4)[None] >= lengths[:, None]
mask = torch.zeros(3, 4).masked_fill(padding, float("-inf"))  # <- at fault
weights = (tokens @ query + mask).softmax(dim=1)
weights = weights.masked_fill(torch.isnan(weights), 0)

pooled = (weights[:, :, None] * tokens).sum(dim=1)
loss = (pooled**2).sum()
loss.backward()

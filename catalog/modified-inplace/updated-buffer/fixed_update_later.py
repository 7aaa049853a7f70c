import torch
from torch import nn

torch.manual_seed(0)
encoder = nn.Linear(8, 16)
images = torch.randn(4, 8)
earlier_keys, new_keys = torch.randn(12, 16), torch.randn(4, 16)
queue = earlier_keys.t().clone()  # one negative key in each column

loss = (encoder(images) @ queue).logsumexp(1).mean()
loss.backward()
with torch.no_grad():
    queue[:, :4] = new_keys.t()

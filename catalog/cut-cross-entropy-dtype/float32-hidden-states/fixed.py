import torch
from cut_cross_entropy import linear_cross_entropy

torch.manual_seed(0)
hidden = torch.randn(32, 64, device="cuda", requires_grad=True)
head = torch.nn.Linear(64, 128, bias=False, device="cuda")
labels = torch.randint(128, (32,), device="cuda")

loss = linear_cross_entropy(hidden.bfloat16(), head.weight.bfloat16(), labels)
loss.backward()

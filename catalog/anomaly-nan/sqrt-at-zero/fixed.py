import torch

torch.manual_seed(0)
torch.autograd.set_detect_anomaly(True)

embeddings = torch.rand(4, 3, requires_grad=True)
labels = torch.tensor([0, 0, 1, 1])
different = (labels[:, None] != labels[None]).float()

squared = (embeddings[:, None] - embeddings[None]).pow(2).sum(dim=2)
distances = squared.clamp(min=1e-12).sqrt()
loss = (different * torch.relu(2.0 - distances)).sum()
loss.backward()

import torch

torch.manual_seed(0)
torch.autograd.set_detect_anomaly(True)

embeddings = torch.rand(4, 3, requires_grad=True)
labels = torch.tensor([0, 0, 1, 1])
different = (labels[:, None] != labels[None]).float()

distances = (embeddings[:, None] - embeddings[None]).norm(p=2, dim=2)
loss = (different * torch.relu(2.0 - distances)).sum()
loss.backward()

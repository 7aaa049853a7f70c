import torch

torch.manual_seed(0)
torch.autograd.set_detect_anomaly(True)

embeddings = torch.rand(4, 3, requires_grad=True)
labels = torch.tensor([0, 0, 1, 1])
different = (labels[:, None] != labels[None]).float()

squared = (embeddings[:, None] - embeddings[None]).pow(2).sum(dim=2)
apart = squared > 0
distances = torch.where(apart, squared, torch.ones_like(squared)).sqrt()
loss = (different * torch.relu(2.0 - distances))[apart].sum()
loss.backward()

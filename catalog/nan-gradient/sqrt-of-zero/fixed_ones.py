import torch

torch.manual_seed(0)
embeddings = torch.randn(5, 3, requires_grad=True)

differences = embeddings[:, None] - embeddings[None]
squared = (differences**2).sum(dim=2)
apart = squared > 0
distances = torch.where(apart, squared, torch.ones_like(squared)).sqrt()

loss = distances[apart].mean()
loss.backward()

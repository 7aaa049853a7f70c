import torch

torch.manual_seed(0)
embeddings = torch.randn(5, 3, requires_grad=True)

differences = embeddings[:, None] - embeddings[None]
squared = (differences**2).sum(dim=2)
distances = squared.sqrt() + 1e-12

loss = distances[squared > 0].mean()
loss.backward()

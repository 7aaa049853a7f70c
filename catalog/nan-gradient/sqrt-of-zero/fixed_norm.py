import torch

torch.manual_seed(0)
embeddings = torch.randn(5, 3, requires_grad=True)

differences = embeddings[:, None] - embeddings[None]
distances = differences.norm(p=2, dim=2)

loss = distances[distances > 0].mean()
loss.backward()

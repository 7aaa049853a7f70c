import torch

edges = torch.tensor([[2, 0, 1], [0, 1, 2]])
edge_weights = torch.tensor([0.5, 1.0, 2.0], requires_grad=True)
heights = torch.tensor([0.0, 1.0, 3.0])

adjacency = torch.sparse_coo_tensor(edges, edge_weights, (3, 3))  # <- at fault
source, target = adjacency.indices()
roughness = (adjacency.values() * (heights[source] - heights[target]) ** 2).sum()
roughness.backward()

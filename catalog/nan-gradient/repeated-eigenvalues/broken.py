import torch

target = torch.tensor([[2e6, 5e5], [5e5, 1e6]])  # of data that was not normalized
raw = torch.eye(2, requires_grad=True)

# The exponential of a symmetric matrix is a valid covariance.
symmetric = (raw + raw.t()) / 2
values, vectors = torch.linalg.eigh(symmetric)  # <- at fault
covariance = vectors @ torch.diag(values.exp()) @ vectors.t()

loss = ((covariance - target) ** 2).sum()
loss.backward()

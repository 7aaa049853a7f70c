import torch

initial = torch.tensor([0.0, 1.0], requires_grad=True)
weights = initial.clone()
options = {"differentiable": True, "fused": True}
optimizer = torch.optim.Adam([weights], lr=0.1, **options)

inner_loss = ((weights - 3) ** 2).sum()
(weights.grad,) = torch.autograd.grad(inner_loss, weights, create_graph=True)
optimizer.step()

outer_loss = ((weights - 2) ** 2).sum()
outer_loss.backward()

import torch

support, query = torch.tensor([1.0, 2.0]), torch.tensor([3.0, -1.0])
weight = torch.tensor([0.5, 1.5], requires_grad=True)

# Meta-learning: the loss after one step is differentiated through that step.
inner_loss = (weight * support - 1).pow(2).sum()
(gradient,) = torch.autograd.grad(inner_loss, weight)
adapted = weight - 0.1 * gradient
loss = (adapted * query - 1).pow(2).sum()
loss.backward()

import torch

frequency = torch.tensor(2.0, requires_grad=True)
time = torch.linspace(0, 1, 5).requires_grad_()
position = torch.sin(frequency * time)

(velocity,) = torch.autograd.grad(position.sum(), time, retain_graph=True)
(acceleration,) = torch.autograd.grad(velocity.sum(), time, retain_graph=True)
loss = ((acceleration + 9 * position) ** 2).mean()
loss.backward()

import torch

weight = torch.tensor([1.0, 2.0], requires_grad=True)
average = torch.tensor([5.0, 10.0])  # a moving average of the weight

for step in range(2):
    average = torch.lerp(average, weight, 0.25)

import torch

torch.autograd.set_detect_anomaly(True)

depth = torch.tensor([2.5, 1.0, 3.0, 0.5], requires_grad=True)
measured = torch.tensor([2.0, 0.0, 4.0, 0.0])  # zero where the sensor saw nothing
valid = measured > 0

denominator = torch.where(valid, measured, torch.ones_like(measured))
relative_error = torch.where(valid, depth / denominator - 1, torch.zeros_like(depth))
loss = relative_error.pow(2).sum() / valid.sum()
loss.backward()

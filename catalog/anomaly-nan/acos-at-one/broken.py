import torch

torch.autograd.set_detect_anomaly(True)

cosines = torch.tensor([0.5, 1.0, -0.25], requires_grad=True)  # one prediction is exact

angles = cosines.acos()  # <- at fault
loss = torch.relu(angles - 0.1).sum()
loss.backward()

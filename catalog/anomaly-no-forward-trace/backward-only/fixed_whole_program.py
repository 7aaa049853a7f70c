import torch

torch.autograd.set_detect_anomaly(True)

gain = torch.tensor(1.0, requires_grad=True)
batch = torch.tensor([0.0, 4.0])

loudness = (gain * batch).sqrt()
try:
    loudness.mean().backward()
except RuntimeError:
    print("skipping a bad batch")

import torch

torch.autograd.set_detect_anomaly(True)

# A discriminator's logits for fakes. It takes the last one for real.
logits = torch.tensor([-1.0, 0.5, 30.0], requires_grad=True)

losses = -(1 - torch.sigmoid(logits) + 1e-8).log()
losses.mean().backward()

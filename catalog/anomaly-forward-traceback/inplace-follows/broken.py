import torch

torch.autograd.set_detect_anomaly(True)

logits = torch.tensor([-1.0, 0.0, 2.0], requires_grad=True)
gates = torch.sigmoid(logits)
features = [logits, gates]
gates *= 2  # <- at fault
torch.cat(features).sum().backward()

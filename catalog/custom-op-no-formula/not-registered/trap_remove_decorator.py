import numpy as np
import torch


def sine(phase: torch.Tensor) -> torch.Tensor:
    return phase.new_tensor(np.sin(phase.detach().cpu().numpy()))


phase = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
loss = (sine(phase) + phase).sum()
loss.backward()

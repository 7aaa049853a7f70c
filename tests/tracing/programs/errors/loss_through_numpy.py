# no-grad-fn/rebuilt-loss
import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)


def spectrum(signal):
    values = signal.detach().cpu().numpy()  # <- at fault
    return torch.from_numpy(np.abs(np.fft.rfft(values))).float()


net = nn.Linear(8, 8)
optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
clean = torch.randn(4, 8)
output = net(clean)
loss = F.l1_loss(spectrum(output), spectrum(clean))
print("peak", output.max().item())
loss.backward()

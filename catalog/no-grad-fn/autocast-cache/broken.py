import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 3)
clean, noisy = torch.randn(2, 8, 4)

with torch.autocast("cpu", dtype=torch.bfloat16):
    with torch.no_grad():
        target = model(clean)
    prediction = model(noisy)  # <- at fault
loss = F.mse_loss(prediction.float(), target.float())
loss.backward()

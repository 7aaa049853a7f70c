import torch
import torch.nn.functional as F
from accelerate import Accelerator
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1, bias=False)
nn.init.zeros_(model.weight)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

accelerator = Accelerator(cpu=True, mixed_precision="fp16")
# On a GPU, Accelerate sets these two by itself.
accelerator.native_amp = True
accelerator.scaler = torch.amp.GradScaler("cpu", init_scale=1024.0)
model, optimizer = accelerator.prepare(model, optimizer)

loss = F.mse_loss(model(inputs), targets)
loss.backward()  # <- at fault
optimizer.step()

import torch
import torch.nn.functional as F
from accelerate import Accelerator
from torch import nn

torch.manual_seed(0)
model = nn.Linear(3, 1)
inputs, targets = torch.randn(32, 3), torch.randn(32, 1)
micro_batches = list(zip(inputs.chunk(8), targets.chunk(8)))

accelerator = Accelerator(cpu=True, gradient_accumulation_steps=8)
model = accelerator.prepare(model)
for batch, batch_targets in micro_batches:
    with accelerator.accumulate(model):
        loss = F.mse_loss(model(batch), batch_targets)
        accelerator.backward(loss / 8)  # <- at fault

import torch
import torch.nn.functional as F
from accelerate import Accelerator
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(32, 3), torch.randn(32, 1)
model = nn.Linear(3, 1, bias=False)
nn.init.zeros_(model.weight)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

accelerator = Accelerator(cpu=True, gradient_accumulation_steps=4)
model, optimizer = accelerator.prepare(model, optimizer)
for epoch in range(2):
    for batch, batch_targets in zip(inputs.chunk(4), targets.chunk(4)):
        with accelerator.accumulate(model):
            accelerator.backward(F.mse_loss(model(batch), batch_targets))
            optimizer.step()
            if accelerator.sync_gradients:
                optimizer.zero_grad()

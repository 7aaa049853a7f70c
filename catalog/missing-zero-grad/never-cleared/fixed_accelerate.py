import torch
import torch.nn.functional as F
from accelerate import Accelerator
from torch import nn

torch.manual_seed(0)
inputs = torch.randn(64, 2)
targets = inputs @ torch.tensor([[3.0], [-2.0]])
model = nn.Linear(2, 1, bias=False)
optimizer = torch.optim.SGD(model.parameters(), lr=0.2)
accelerator = Accelerator(cpu=True, gradient_accumulation_steps=2)
model, optimizer = accelerator.prepare(model, optimizer)
losses = []

for step in range(100):
    losses.append(F.mse_loss(model(inputs), targets).item())
    for batch, batch_targets in zip(inputs.chunk(2), targets.chunk(2)):
        with accelerator.accumulate(model):
            accelerator.backward(F.mse_loss(model(batch), batch_targets))
            optimizer.step()
            optimizer.zero_grad()

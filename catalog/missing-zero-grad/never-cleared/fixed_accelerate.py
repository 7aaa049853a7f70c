import torch
import torch.nn.functional as F
from accelerate import Accelerator
from torch import nn

torch.manual_seed(0)
inputs = torch.randn(64, 2)
slopes = torch.tensor([[3.0], [-2.0]])
model = nn.Linear(2, 1, bias=False)
optimizer = torch.optim.SGD(model.parameters(), lr=0.2)
accelerator = Accelerator(cpu=True, gradient_accumulation_steps=2)
model, optimizer = accelerator.prepare(model, optimizer)
losses = []

for step in range(100):
    for feature in torch.eye(2):  # each micro-batch teaches one of the two slopes
        with accelerator.accumulate(model):
            batch = inputs * feature
            loss = F.mse_loss(model(batch), batch @ slopes)
            accelerator.backward(loss)
            optimizer.step()
            optimizer.zero_grad()
    losses.append(loss.item())

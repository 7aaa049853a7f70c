import torch
import torch.nn.functional as F
from accelerate import Accelerator
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1, bias=False)
nn.init.zeros_(model.weight)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

accelerator = Accelerator(cpu=True, mixed_precision="fp16", gradient_accumulation_steps=2)
# On a GPU, Accelerate sets these two by itself.
accelerator.native_amp = True
accelerator.scaler = torch.amp.GradScaler("cpu", init_scale=1024.0)
model, optimizer = accelerator.prepare(model, optimizer)

for x, y in zip(inputs.split(5), targets.split(5)):
    with accelerator.accumulate(model):
        loss = F.mse_loss(model(x), y, reduction="sum") / len(inputs)  # its share of the step
        loss.backward()  # <- at fault
        optimizer.step()
        optimizer.zero_grad()

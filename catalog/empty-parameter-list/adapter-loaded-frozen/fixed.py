import copy

import peft
import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4), torch.randn(16, 3)
base = nn.Sequential(nn.Linear(4, 3))
lora = peft.LoraConfig(r=2, target_modules=["0"], init_lora_weights=False)
before = peft.get_peft_model(copy.deepcopy(base), lora)
before.save_pretrained("adapter")  # an earlier run

model = peft.PeftModel.from_pretrained(base, "adapter", is_trainable=True)
optimizer = torch.optim.SGD([p for p in model.parameters() if p.requires_grad], lr=0.1)

F.mse_loss(model(inputs), targets).backward()
optimizer.step()

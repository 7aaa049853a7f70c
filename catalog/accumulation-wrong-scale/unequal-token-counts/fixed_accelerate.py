import torch
import torch.nn.functional as F
from accelerate import Accelerator
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 3)
hidden = torch.randn(2, 7, 4)
labels = torch.tensor([[1, 0, 2, 1, 1, 0, 2], [2, 1, -100, -100, -100, -100, -100]])

accelerator = Accelerator(cpu=True, gradient_accumulation_steps=2)
model = accelerator.prepare(model)

token_count = (labels[:, 1:] != -100).sum().item()
for sequence, sequence_labels in zip(hidden, labels):
    logits = model(sequence)[:-1]  # each position predicts the next label
    loss = F.cross_entropy(logits, sequence_labels[1:], reduction="sum") / token_count
    accelerator.backward(loss * accelerator.gradient_accumulation_steps)

import torch
from torch import nn


@torch.no_grad()
def build_model():
    return nn.Linear(2, 1)


torch.manual_seed(0)
model = build_model()
finetuned = {"weight": torch.tensor([[2.0, -1.0]]), "bias": torch.tensor([0.5])}
model.load_state_dict(finetuned)

with torch.inference_mode():
    prediction = model(torch.tensor([[3.0, 1.0]]))

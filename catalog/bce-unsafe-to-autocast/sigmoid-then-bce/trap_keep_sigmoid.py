import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1).cuda()
inputs = torch.randn(8, 4, device="cuda")
labels = (inputs[:, :1] > 0).float()

with torch.autocast("cuda", dtype=torch.float16):
    logits = model(inputs)
    loss = F.binary_cross_entropy_with_logits(logits.sigmoid(), labels)
    probabilities = logits.float().sigmoid()
    dice = 1 - 2 * (probabilities * labels).sum() / (probabilities + labels).sum()
(loss + dice).backward()

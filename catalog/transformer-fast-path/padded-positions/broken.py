import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(2, 5, 8), torch.randn(2, 1)
positions = torch.arange(5.0)
padding = positions >= torch.tensor([[5], [3]])
encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 16, batch_first=True), 2).eval()
head = nn.Linear(8, 1)

with torch.no_grad():
    features = encoder(inputs, src_key_padding_mask=padding)  # <- at fault
F.mse_loss(head(features.mean(dim=1)), targets).backward()

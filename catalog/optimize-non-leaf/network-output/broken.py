import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
encoder, decoder = nn.Linear(4, 2), nn.Linear(2, 4)
image = torch.randn(1, 4)

latent = encoder(image)  # <- at fault
optimizer = torch.optim.SGD([latent], lr=0.1)

F.mse_loss(decoder(latent), image).backward()
optimizer.step()

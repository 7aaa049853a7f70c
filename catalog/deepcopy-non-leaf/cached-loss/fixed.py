import copy

import torch
from torch import nn


class Autoencoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder, self.decoder = nn.Linear(4, 2), nn.Linear(2, 4)

    def forward(self, inputs):
        code = self.encoder(inputs)
        penalty = code.pow(2).mean()
        return self.decoder(code), penalty


torch.manual_seed(0)
model, inputs = Autoencoder(), torch.randn(16, 4)

outputs, penalty = model(inputs)
loss = (outputs - inputs).pow(2).mean() + penalty
loss.backward()
best_model = copy.deepcopy(model)

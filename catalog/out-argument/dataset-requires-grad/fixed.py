import torch
from torch import nn
from torch.utils.data import DataLoader

torch.manual_seed(0)
encoder, probe = nn.Linear(4, 8), nn.Linear(8, 1)
images = torch.randn(8, 4)

if __name__ == "__main__":
    features = encoder(images).detach()
    for batch in DataLoader(features, batch_size=4, num_workers=1, multiprocessing_context="fork"):
        probe(batch).sum().backward()

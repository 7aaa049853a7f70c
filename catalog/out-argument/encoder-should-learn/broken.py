import torch
from torch import nn
from torch.utils.data import DataLoader

torch.manual_seed(0)
embedding, head = nn.Embedding(10, 8), nn.Linear(8, 1)  # both are trained
tokens = torch.tensor([1, 5, 7, 2, 5, 0, 3, 1])

if __name__ == "__main__":
    dataset = embedding(tokens)  # <- at fault
    for batch in DataLoader(dataset, batch_size=4, num_workers=1, multiprocessing_context="fork"):
        head(batch).sum().backward()

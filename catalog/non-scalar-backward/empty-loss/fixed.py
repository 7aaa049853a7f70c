import torch
import torch.nn.functional as F
from torch import nn


def pixel_loss(logits, labels, ignore_index=255):
    valid = labels != ignore_index
    logits, labels = logits[valid], labels[valid]
    if len(labels) == 0:
        return (logits * 0).sum()
    return F.cross_entropy(logits, labels)


torch.manual_seed(0)
model = nn.Linear(3, 2)
pixels = torch.randn(2, 4, 3)
masks = torch.tensor([[0, 1, 255, 1], [255, 255, 255, 255]])

epoch_loss = 0.0
for image, mask in zip(pixels, masks):
    loss = pixel_loss(model(image), mask)
    loss.backward()
    epoch_loss += loss.item()

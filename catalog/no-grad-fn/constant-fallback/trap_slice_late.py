import torch
import torch.nn.functional as F
from torch import nn


def region_loss(logits, labels):
    if len(labels) == 0:
        return (logits / len(labels))[:0].sum()
    return F.cross_entropy(logits[: len(labels)], labels)


torch.manual_seed(0)
model = nn.Linear(6, 3)
class_mask = torch.tensor([0.0, 0.0, float("-inf")])  # the last class is ruled out
regions = torch.randn(2, 3, 6)
annotations = [torch.tensor([0, 1]), torch.tensor([]).long()]  # the second image has no objects

epoch_loss = 0.0
for image, labels in zip(regions, annotations):
    loss = region_loss(model(image) + class_mask, labels)
    loss.backward()
    epoch_loss += loss.item()

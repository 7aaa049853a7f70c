import torch
from torch import nn

torch.manual_seed(0)
backbone, classifier = nn.Linear(4, 8), nn.Linear(8, 3)
image = torch.randn(1, 4)


def explain(image):
    features = backbone(image)
    features.retain_grad()  # <- at fault
    score = classifier(features)[0, 2]
    score.backward()
    return features.grad


with torch.no_grad():
    importance = explain(image)

classifier(backbone(image)).pow(2).sum().backward()  # training goes on

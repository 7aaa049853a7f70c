import torch
from torch import nn

torch.manual_seed(0)
backbone, classifier = nn.Linear(4, 8), nn.Linear(8, 3)
image = torch.randn(1, 4)


def explain(image):
    features = backbone(image)
    features.retain_grad()
    classifier(features)[0, 2].backward()
    return features.grad


with torch.no_grad():
    prediction = classifier(backbone(image)).argmax()
    importance = explain(image)  # <- at fault

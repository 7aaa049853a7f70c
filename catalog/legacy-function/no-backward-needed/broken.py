import torch
from torch import nn


class Detect(torch.autograd.Function):  # <- at fault
    def __init__(self, threshold):
        self.threshold = threshold

    @staticmethod
    def forward(self, boxes, scores):
        return boxes[scores > self.threshold]


class SSD(nn.Module):
    def __init__(self):
        super().__init__()
        self.detect = Detect(threshold=0.5)

    def forward(self, boxes, scores):
        return self.detect(boxes, scores)


boxes = torch.tensor([[0.0, 0.0, 2.0, 2.0], [1.0, 1.0, 3.0, 4.0]])
scores = torch.tensor([0.2, 0.9])
with torch.no_grad():
    detections = SSD()(boxes, scores)

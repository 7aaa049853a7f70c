import torch
import torch.nn.functional as F
from torch import nn


def detection_losses(output, labels, boxes):
    return {
        "loss_classifier": F.cross_entropy(output[:, :3], labels),
        "loss_box": F.mse_loss(output[:, 3:], boxes),
    }


torch.manual_seed(0)
model = nn.Linear(6, 7)
regions, labels, boxes = torch.randn(8, 6), torch.randint(3, (8,)), torch.rand(8, 4)

losses = detection_losses(model(regions), labels, boxes)
sum(losses.values()).backward()

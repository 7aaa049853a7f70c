import torch
from torch.func import grad

logits = torch.tensor([2.0, 0.5, -1.0])


def calibration_loss(temperature):
    penalty = torch.log(temperature) ** 2
    return penalty - torch.log_softmax(logits / temperature, dim=0)[0]


temperature = torch.tensor(1.5)
slope = grad(calibration_loss)(temperature)

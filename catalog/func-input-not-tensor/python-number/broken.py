import math

import torch
from torch.func import grad

logits = torch.tensor([2.0, 0.5, -1.0])


def calibration_loss(temperature):
    penalty = math.log(temperature) ** 2
    return penalty - torch.log_softmax(logits / temperature, dim=0)[0]


temperature = 1.5  # <- at fault
slope = grad(calibration_loss)(temperature)

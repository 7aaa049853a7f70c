import torch
from torch.autograd.functional import jacobian


def probabilities(logits, temperature):
    return torch.softmax(logits / temperature, dim=0)


logits = torch.tensor([2.0, 0.5, -1.0])
(sensitivity,) = jacobian(lambda logits: probabilities(logits, 2.0), (logits,))

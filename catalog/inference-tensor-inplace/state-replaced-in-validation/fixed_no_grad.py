import torch
from torch import nn


class ClassCounter(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("counts", torch.zeros(3))

    def update(self, labels):
        self.counts += nn.functional.one_hot(labels, 3).sum(0)

    def reset(self):
        self.counts = torch.zeros(3)


counter = ClassCounter()
with torch.no_grad():  # validation
    counter.update(torch.tensor([0, 0, 1]))
    counter.reset()

counter.update(torch.tensor([2, 1, 2, 2]))  # the next training step

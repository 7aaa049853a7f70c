import torch
from torch import nn
from torch.autograd import gradcheck
from torch.func import functional_call

torch.manual_seed(0)
embedding = nn.Embedding(3, 2).double()
ids = torch.tensor([0, 2, 2])


def with_weight(weight):
    return functional_call(embedding, {"weight": weight}, (ids,))


passed = gradcheck(with_weight, (embedding.weight,))
embedding(ids).sum().backward()

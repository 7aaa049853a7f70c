import torch
from torch.func import vmap


def crop(image, top, left):
    rows = image.index_select(0, top + torch.arange(3, device=top.device))
    return rows.index_select(1, left + torch.arange(3, device=left.device))


torch.manual_seed(0)
images = torch.randn(4, 8, 8, requires_grad=True)
tops, lefts = torch.tensor([0, 2, 5, 1]), torch.tensor([3, 0, 4, 1])
loss = vmap(crop)(images, tops, lefts).square().sum()
loss.backward()

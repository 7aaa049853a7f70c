import torch
import torch.autograd.forward_ad as fwAD

times = torch.linspace(0, 2, 5)


def concentration(rate):
    table = torch.zeros(2, 5)
    table[1].copy_(torch.exp(-rate * times))
    return table.sum(dim=0)


rate = torch.tensor(0.7)
with fwAD.dual_level():
    curve = concentration(fwAD.make_dual(rate, torch.ones_like(rate)))
    sensitivity = fwAD.unpack_dual(curve).tangent

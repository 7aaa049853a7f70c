import torch


def sine_kernel(phase):
    return phase.sin()


library = torch.library.Library("signals", "DEF")
library.define("sine(Tensor phase) -> Tensor")
library.impl("sine", sine_kernel, "CompositeImplicitAutograd")

phase = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
loss = (torch.ops.signals.sine(phase) + phase).sum()
loss.backward()

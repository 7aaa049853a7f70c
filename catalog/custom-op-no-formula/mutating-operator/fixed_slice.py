import torch


@torch.library.custom_op("signals::sine", mutates_args=())
def sine(phase: torch.Tensor) -> torch.Tensor:
    return torch.sin(phase, out=torch.empty_like(phase))


def save_phase(ctx, inputs, output):
    ctx.save_for_backward(*inputs)


def backward(ctx, grad_output):
    return grad_output * ctx.saved_tensors[0].cos()


sine.register_autograd(backward, setup_context=save_phase)

phase = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
features = torch.empty(6)
features[:3] = sine(phase)
features[3:] = phase
features.sum().backward()

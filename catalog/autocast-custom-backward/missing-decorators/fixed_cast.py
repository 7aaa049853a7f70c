import torch

torch.manual_seed(0)
inputs, weight = torch.randn(8, 4), torch.randn(4, 2, requires_grad=True)
device = inputs.device.type


class Project(torch.autograd.Function):
    @staticmethod
    def forward(inputs, weight):
        return inputs @ weight

    @staticmethod
    def setup_context(ctx, arguments, output):
        ctx.save_for_backward(*arguments)

    @staticmethod
    def backward(ctx, grad_output):
        inputs, weight = ctx.saved_tensors
        inputs, weight = inputs.to(grad_output.dtype), weight.to(grad_output.dtype)
        return grad_output @ weight.t(), inputs.t() @ grad_output


with torch.autocast(device):
    outputs = Project.apply(inputs, weight)
outputs.float().pow(2).mean().backward()

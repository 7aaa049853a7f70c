import torch


class Int8Linear(torch.autograd.Function):
    @staticmethod
    def forward(ctx, inputs, codes, scales):
        ctx.save_for_backward(codes, scales)
        ctx.input_dtype = inputs.dtype
        return inputs @ (codes * scales).t()

    @staticmethod
    def backward(ctx, grad_output):
        codes, scales = ctx.saved_tensors
        weight = (codes * scales).to(ctx.input_dtype)
        return grad_output.to(ctx.input_dtype) @ weight, None, None


torch.manual_seed(0)
inputs, weight = torch.randn(8, 4, requires_grad=True), torch.randn(2, 4)
scales = weight.abs().amax(dim=1, keepdim=True) / 127
codes = (weight / scales).round().to(torch.int8)

with torch.autocast(inputs.device.type):
    outputs = Int8Linear.apply(inputs, codes, scales)
outputs.float().pow(2).mean().backward()

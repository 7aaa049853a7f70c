import bitsandbytes
import torch


def check(script):
    packed = script.layer.weight
    weight = bitsandbytes.functional.dequantize_4bit(packed.data, packed.quant_state).float()
    with_skip = weight + torch.eye(64)
    bias = script.layer.bias
    upstream = 2 * (script.inputs.detach() @ with_skip.t() + bias.detach())
    assert script.inputs.grad is not None and bias.grad is not None
    assert torch.allclose(script.inputs.grad, upstream @ with_skip, atol=1e-4)
    assert torch.allclose(bias.grad, upstream.sum(dim=(0, 1)), atol=1e-4)

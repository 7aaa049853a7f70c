import bitsandbytes
import torch


def check(script):
    packed = script.layer.weight
    weight = bitsandbytes.functional.dequantize_4bit(packed.data, packed.quant_state).float()
    with_skip = weight + torch.eye(64)
    expected = 2 * script.inputs.detach() @ with_skip.t() @ with_skip
    assert script.inputs.grad is not None
    assert torch.allclose(script.inputs.grad, expected, atol=1e-4)

import bitsandbytes as bnb
import torch

torch.manual_seed(0)
inputs, weight = torch.randn(8, 4, requires_grad=True), torch.randn(2, 4)
layer = bnb.nn.Linear8bitLt(4, 2, bias=False, has_fp16_weights=False)
layer.load_state_dict({"weight": weight})
layer.to("cpu")  # quantizes the weight

with torch.autocast(inputs.device.type):
    outputs = layer(inputs)
outputs.float().pow(2).mean().backward()

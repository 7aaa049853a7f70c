import bitsandbytes
import torch

torch.manual_seed(0)
layer = bitsandbytes.nn.Linear4bit(64, 64, quant_type="nf4").to("cpu")
inputs = torch.randn(2, 3, 64, requires_grad=True)

hidden = layer(inputs).clone()
hidden += inputs
hidden.square().sum().backward()

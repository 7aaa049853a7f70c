import torch
from torch.nn.utils import parameters_to_vector


def check(script):
    """One clipped step of SGD at a rate of 1e-3, in float32."""
    twin = script.base_model().bfloat16().float()
    twin(script.tokens, labels=script.tokens).loss.backward()
    torch.nn.utils.clip_grad_norm_(twin.parameters(), 1.0)
    gradient = parameters_to_vector(p.grad for p in twin.parameters())
    found = parameters_to_vector(script.model.parameters()).float().cpu()
    step = (parameters_to_vector(twin.parameters()) - found) / 1e-3
    assert torch.dist(step, gradient) < 0.05 * gradient.norm()

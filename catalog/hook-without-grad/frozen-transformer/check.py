import torch
from transformers import LlamaForCausalLM


def check(script):
    """The same model from the same seed, not frozen and without a hook."""
    torch.manual_seed(0)
    outputs = LlamaForCausalLM(script.config)(script.tokens, output_hidden_states=True)
    (expected,) = torch.autograd.grad(outputs.logits[0, -1, 3], outputs.hidden_states[1])
    assert len(script.gradients) == 1
    assert torch.allclose(script.gradients[0], expected, atol=1e-5)
    assert all(parameter.grad is None for parameter in script.model.parameters())

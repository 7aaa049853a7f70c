import torch
from transformers import LlamaForCausalLM


def check(script):
    """The same model from the same seed, without checkpointing."""
    torch.manual_seed(0)
    reference = LlamaForCausalLM(script.config)
    reference(script.tokens, labels=script.tokens).loss.backward()
    for found, expected in zip(script.gradients, reference.parameters()):
        assert torch.allclose(found, expected.grad, atol=1e-5)
    assert len(script.gradients) == len(list(reference.parameters()))
    assert all(parameter.grad is None for parameter in script.model.parameters())

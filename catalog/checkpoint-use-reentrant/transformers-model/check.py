import torch
from transformers import LlamaForCausalLM


def check(script):
    """The same step from the same seed, without checkpointing."""
    torch.manual_seed(0)
    reference = LlamaForCausalLM(script.config)
    reference(script.tokens, labels=script.tokens).loss.backward()
    torch.optim.SGD(reference.parameters(), lr=0.1).step()
    for found, expected in zip(script.model.parameters(), reference.parameters()):
        assert torch.allclose(found, expected, atol=1e-5)
        if found.grad is not None:  # Trainer clears them after its step
            assert torch.allclose(found.grad, expected.grad, atol=1e-5)

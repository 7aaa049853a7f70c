import torch
import transformers


def check(script):
    """`Trainer` clears `.grad`, but its one step of SGD has a rate of 1."""
    torch.manual_seed(0)
    twin = transformers.OpenAIGPTLMHeadModel(script.config)
    twin(script.tokens, labels=script.tokens).loss.backward()
    for parameter, first in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert torch.allclose(parameter, first - first.grad, atol=1e-5)

import torch
import transformers


def check(script):
    torch.manual_seed(0)
    twin = transformers.LlamaForCausalLM(script.config)
    twin(script.tokens, labels=script.tokens).loss.backward()
    assert all(layer.gradient_checkpointing for layer in script.model.model.layers)
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-5)

import peft
import torch
import transformers


def check(script):
    torch.manual_seed(0)
    twin = transformers.LlamaForCausalLM(script.config)
    torch.randint(16, (4, 6))  # the script draws its batch before the prefix
    twin = peft.get_peft_model(twin, script.prefix)
    twin(script.tokens, labels=script.tokens).loss.backward()
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert (parameter.grad is not None) == expected.requires_grad
        if expected.requires_grad:
            assert torch.allclose(parameter.grad, expected.grad, atol=1e-5)

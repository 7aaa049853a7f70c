import peft
import torch
import transformers


def check(script):
    twin = transformers.AutoModelForCausalLM.from_pretrained(
        "base", quantization_config=script.four_bit
    )
    torch.manual_seed(1)
    twin = peft.get_peft_model(twin, script.prefix).train()
    twin(script.tokens, labels=script.tokens).loss.backward()
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert (parameter.grad is not None) == expected.requires_grad
        if expected.requires_grad:
            assert torch.allclose(parameter.grad, expected.grad, atol=1e-5)

import peft
import torch


def check(script):
    never_saved = peft.get_peft_model(script.pretrained(), script.lora)
    never_saved(input_ids=script.tokens, labels=script.tokens).loss.backward()
    for parameter, twin in zip(script.model.parameters(), never_saved.parameters()):
        assert (parameter.grad is None) == (twin.grad is None)
        assert twin.grad is None or torch.allclose(parameter.grad, twin.grad, atol=1e-7)


def measure(script):
    names = [name for name, p in script.model.named_parameters() if p.grad is not None]
    adapters = sum("lora_" in name for name in names)
    return {
        "adapter weights with a gradient": adapters,
        "base weights with a gradient": len(names) - adapters,
    }

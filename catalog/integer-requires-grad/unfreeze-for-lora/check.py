import torch
from peft import PeftModel
from transformers import LlamaForCausalLM


def check(script):
    """A second copy from the same files, with the adapter's weights unfrozen by name."""
    base = LlamaForCausalLM.from_pretrained(
        "base", quantization_config=script.in_4_bits, device_map="cpu"
    )
    reference = PeftModel.from_pretrained(base, "adapter").train()
    for name, parameter in reference.named_parameters():
        parameter.requires_grad = "lora_" in name
    reference(script.tokens, labels=script.tokens).loss.backward()

    for parameter, expected in zip(script.model.parameters(), reference.parameters()):
        assert (parameter.grad is not None) == expected.requires_grad
        if expected.requires_grad:
            assert torch.allclose(parameter.grad, expected.grad, atol=1e-6)


def measure(script):
    return {
        "weights that train": sum(p.numel() for p in script.model.parameters() if p.requires_grad)
    }

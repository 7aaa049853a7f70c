import torch
from peft import LoraConfig, get_peft_model
from transformers import LlamaForCausalLM


def check(script):
    """The same adapter from the same seed, never saved or wrapped."""
    torch.manual_seed(0)
    reference = LlamaForCausalLM(script.config)
    reference = get_peft_model(
        reference, LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
    )
    reference(script.tokens, labels=script.tokens).loss.backward()
    found = dict(script.model.module.named_parameters())
    for name, expected in reference.named_parameters():
        assert (found[name].grad is None) == (expected.grad is None), name
        if expected.grad is not None:
            assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name

import peft
import torch
import transformers


def check(script):
    """`Trainer` clears `.grad`, but its one step of SGD has a rate of 1."""
    twin = transformers.AutoModelForCausalLM.from_pretrained(
        "base", quantization_config=script.four_bit
    )
    targets = "all-linear" if twin.config.model_type == "phi3" else None
    torch.manual_seed(1)
    twin = peft.get_peft_model(twin, peft.LoraConfig(target_modules=targets))
    twin.train()(script.tokens, labels=script.tokens).loss.backward()
    for parameter, first in zip(script.model.parameters(), twin.parameters(), strict=True):
        expected = first - first.grad if first.requires_grad else first
        assert torch.allclose(parameter.float(), expected.float(), atol=1e-5)

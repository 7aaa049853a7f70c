import peft
import torch
import transformers


def check(script):
    """One step of SGD in float32, for the adapter and the head that was saved with it."""
    twin = transformers.AutoModelForCausalLM.from_pretrained(
        "base", quantization_config=script.four_bit, dtype=torch.float32
    )
    twin = peft.PeftModel.from_pretrained(twin, "adapter", is_trainable=True)
    twin.train()(script.tokens, labels=script.tokens).loss.backward()
    for parameter, first in zip(script.model.parameters(), twin.parameters(), strict=True):
        if first.requires_grad:
            gradient = (first - parameter.float()) / 1e-3
            # The constant allows for the rounding of the smallest updates in float32.
            assert (gradient - first.grad).norm() <= 0.05 * first.grad.norm() + 3e-4
        else:
            assert torch.equal(parameter.float(), first.float())

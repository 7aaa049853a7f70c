import torch
import transformers


def check(script):
    """`Trainer` clears `.grad`, but its one step of SGD has a rate of 1."""
    twin = transformers.AutoModelForCausalLM.from_pretrained("base", dtype=torch.float32)
    twin(script.tokens, labels=script.tokens).loss.backward()
    for parameter, first in zip(script.model.parameters(), twin.parameters(), strict=True):
        rounding = 0.01 * first.norm() + 0.1 * first.grad.norm()
        assert (parameter.float() - (first - first.grad)).norm() <= rounding

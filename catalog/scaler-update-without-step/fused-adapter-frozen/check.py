import peft
import torch


def check(script):
    """Adam's first step moves each adapter weight by the rate, against its gradient."""
    config = peft.LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
    twin = peft.get_peft_model(script.base_model(), config)
    twin(script.tokens, labels=script.tokens).loss.backward()
    for new, old in zip(script.model.parameters(), twin.parameters()):
        if old.grad is None:
            assert torch.equal(new.float(), old), "a frozen weight has moved"
        else:
            clear = old.grad.abs() > 0.05 * old.grad.abs().max()  # rounding can flip a small one
            assert torch.allclose((old - new)[clear], 0.01 * old.grad.sign()[clear], atol=1e-3)

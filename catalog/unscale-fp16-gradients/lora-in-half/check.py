import peft
import torch


def check(script):
    """One clipped step of SGD at a rate of 1, in float32 and with no scale."""
    config = peft.LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
    twin = peft.get_peft_model(script.base_model(), config).half().float()
    twin(script.tokens, labels=script.tokens).loss.backward()
    torch.nn.utils.clip_grad_norm_(twin.parameters(), 1.0)
    for new, old in zip(script.model.parameters(), twin.parameters()):
        if old.grad is None:
            assert torch.equal(new.float(), old), "a frozen weight has moved"
        else:
            assert torch.dist(old - new, old.grad) < 0.02 * old.grad.norm()

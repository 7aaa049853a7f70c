import peft
import torch


def true_parameters(script):
    """One clipped step of SGD at a rate of 1, on an adapter that was never saved."""
    config = peft.LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
    twin = peft.get_peft_model(script.base_model(), config)
    twin(script.tokens, labels=script.tokens).loss.backward()
    torch.nn.utils.clip_grad_norm_(twin.parameters(), 1.0)
    return {n: p if p.grad is None else p - p.grad for n, p in twin.named_parameters()}


def check(script):
    expected = true_parameters(script)
    for name, parameter in script.model.named_parameters():
        assert torch.allclose(parameter, expected[name], atol=1e-6), name


def measure(script):
    return {
        "trainable tensors": sum(p.requires_grad for p in script.model.parameters()),
        "grad_norm": script.trainer.state.log_history[0]["grad_norm"],
    }

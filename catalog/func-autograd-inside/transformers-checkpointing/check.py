import torch
from transformers import LlamaForCausalLM


def check(script):
    model = LlamaForCausalLM(script.config)
    model.load_state_dict(script.model.state_dict())
    model.gradient_checkpointing_enable()
    model(script.token_ids, labels=script.token_ids).loss.backward()
    for name, param in model.named_parameters():
        assert torch.allclose(script.grads[name], param.grad, atol=1e-4), name

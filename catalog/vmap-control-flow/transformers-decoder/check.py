import torch
from transformers import AutoModelForCausalLM, LlamaConfig


def check(script):
    config = LlamaConfig.from_dict(script.config.to_dict())
    model = AutoModelForCausalLM.from_config(config, attn_implementation="sdpa").eval()
    model.load_state_dict(script.model.state_dict())
    for token_ids in script.token_ids:
        without_padding = token_ids[token_ids != 0]
        model(without_padding[None], labels=without_padding[None]).loss.backward()
    for param, expected in zip(script.model.parameters(), model.parameters()):
        assert param.grad is not None
        assert torch.allclose(param.grad, expected.grad, atol=1e-4)

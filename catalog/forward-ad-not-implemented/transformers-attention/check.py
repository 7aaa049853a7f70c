import torch
from transformers import AutoModel, LlamaConfig


def check(script):
    config = LlamaConfig.from_dict(script.config.to_dict())
    fused = AutoModel.from_config(config, attn_implementation="sdpa")
    fused.load_state_dict(script.model.state_dict())
    jacobian = torch.autograd.functional.jacobian(
        lambda inputs: fused(inputs_embeds=inputs).last_hidden_state, script.embeddings
    )
    assert torch.allclose(
        script.change, jacobian.flatten(3) @ script.direction.flatten(), atol=1e-4
    )

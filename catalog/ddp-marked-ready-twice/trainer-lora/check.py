import torch
from peft import LoraConfig, get_peft_model
from transformers import LlamaForCausalLM


def reference(script):
    """The same steps in one process, without Trainer, DDP or checkpointing."""
    torch.manual_seed(0)
    model = LlamaForCausalLM(script.config)
    model = get_peft_model(
        model, LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
    )
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for step in range(2):
        optimizer.zero_grad()
        model(script.tokens, labels=script.tokens).loss.backward()
        optimizer.step()
    return dict(model.named_parameters())


def check(script):
    expected = reference(script)
    for name, parameter in script.model.named_parameters():
        assert torch.allclose(parameter, expected[name], atol=1e-5), name

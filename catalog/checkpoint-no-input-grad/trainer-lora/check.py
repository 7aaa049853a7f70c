import torch
from peft import get_peft_model
from transformers import LlamaForCausalLM


def reference(script):
    """The same steps from the same seed, without Trainer or checkpointing."""
    torch.manual_seed(0)
    model = LlamaForCausalLM(script.config)
    model = get_peft_model(model, script.lora)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for step in range(2):
        optimizer.zero_grad()
        model(inputs_embeds=script.features, labels=script.tokens).loss.backward()
        optimizer.step()
    return dict(model.named_parameters())


def check(script):
    expected = reference(script)
    for name, parameter in script.model.named_parameters():
        assert torch.allclose(parameter, expected[name], atol=1e-5), name
        if parameter.grad is not None:  # Trainer clears them after its step
            assert torch.allclose(parameter.grad, expected[name].grad, atol=1e-5), name

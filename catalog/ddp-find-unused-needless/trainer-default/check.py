import torch
from transformers import LlamaForCausalLM


def reference(script):
    """The same steps in one process, without Trainer or DDP."""
    torch.manual_seed(0)
    model = LlamaForCausalLM(script.config)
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

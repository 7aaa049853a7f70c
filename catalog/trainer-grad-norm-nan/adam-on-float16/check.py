import torch
import transformers


def check(script):
    twin = transformers.AutoModelForCausalLM.from_pretrained("base")
    optimizer = torch.optim.Adam(twin.parameters(), lr=script.arguments.learning_rate)
    for _ in range(2):
        optimizer.zero_grad()
        twin(script.tokens, labels=script.tokens).loss.backward()
        optimizer.step()
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert torch.allclose(parameter.float(), expected, atol=1e-5)


def measure(script):
    return {
        "weights that are not finite": sum(
            int((~p.isfinite()).sum()) for p in script.model.parameters()
        )
    }

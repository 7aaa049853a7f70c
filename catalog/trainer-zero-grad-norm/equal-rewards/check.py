import torch
import transformers


def check(script):
    """`Trainer` clears `.grad`, but its one step of SGD has a rate of 1."""
    torch.manual_seed(0)
    twin = transformers.LlamaForCausalLM(script.config)
    rewards = torch.tensor([sum(token >= 12 for token in ids) / 3 for ids in script.sampled])
    assert rewards.std() > 0
    advantages = (rewards - rewards.mean()) / (rewards.std() + 1e-4)
    for ids, advantage in zip(script.sampled, advantages, strict=True):
        log_probs = twin(torch.tensor([[1, *ids]])).logits[0, :-1].log_softmax(dim=1)
        chosen = log_probs[range(len(ids)), ids].sum()
        (-advantage * chosen / sum(map(len, script.sampled))).backward()
    for parameter, first in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert torch.allclose(parameter, first - first.grad, atol=1e-5)

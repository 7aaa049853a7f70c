import torch


def check(script):
    """One clipped step of SGD at a rate of 1, in float32 and with no scale."""
    twin = script.base_model().half().float()
    twin(script.tokens, labels=script.tokens).loss.backward()
    torch.nn.utils.clip_grad_norm_(twin.parameters(), 1.0)
    for new, old in zip(script.model.parameters(), twin.parameters()):
        assert torch.dist(old - new, old.grad) < 0.02 * old.grad.norm() + 1e-6

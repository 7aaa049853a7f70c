import torch


def sharpen(logits: torch.Tensor) -> torch.Tensor:
    return (2 * logits).softmax(dim=0)


logits = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
targets = sharpen(logits)
loss = -(targets * logits.log_softmax(dim=0)).sum()
loss.backward()

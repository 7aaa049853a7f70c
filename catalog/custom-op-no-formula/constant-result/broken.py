import torch


@torch.library.custom_op("distill::sharpen", mutates_args=())
def sharpen(logits: torch.Tensor) -> torch.Tensor:
    return (2 * logits).softmax(dim=0)


logits = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
targets = sharpen(logits)  # <- at fault
loss = -(targets * logits.log_softmax(dim=0)).sum()
loss.backward()

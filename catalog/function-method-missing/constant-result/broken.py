import torch


class Sharpen(torch.autograd.Function):
    @staticmethod
    def forward(ctx, logits):
        return (2 * logits).softmax(dim=0)


logits = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
targets = Sharpen.apply(logits)  # <- at fault
loss = -(targets * logits.log_softmax(dim=0)).sum()
loss.backward()

import torch


class RoundStraightThrough(torch.autograd.Function):
    @staticmethod
    def forward(x):
        return x.round()

    @staticmethod
    def setup_context(ctx, inputs, output):
        pass

    @staticmethod
    def backward(ctx, grad):
        return grad


def loss_fn(weight, batch):
    return (batch @ RoundStraightThrough.apply(weight)).pow(2).sum()


@torch.compile(backend="aot_eager", fullgraph=True)  # <- at fault
def weight_gradient(weight, batch):
    return torch.func.grad(loss_fn)(weight, batch)


torch.manual_seed(0)
weight, batch = torch.tensor([0.8, -1.3, 2.1]), torch.randn(5, 3)
gradient = weight_gradient(weight, batch)

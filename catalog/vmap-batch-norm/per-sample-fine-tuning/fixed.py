import torch
from torch import nn
from torch.func import functional_call, grad, vmap

torch.manual_seed(0)
model = nn.Sequential(nn.Conv1d(2, 4, 1), nn.BatchNorm1d(4))
model(3 * torch.randn(16, 2, 8))  # pretraining has left running statistics behind
signals, targets = torch.randn(5, 2, 8), torch.randn(5, 4, 8)
pretrained = model[1].running_mean.clone(), model[1].running_var.clone()

model.train()
for layer in model.modules():
    if isinstance(layer, nn.BatchNorm1d):
        layer.eval()
params, buffers = dict(model.named_parameters()), dict(model.named_buffers())


def loss_fn(params, buffers, signal, target):
    output = functional_call(model, (params, buffers), signal[None])[0]
    return (output - target).square().mean()


per_sample = vmap(grad(loss_fn), in_dims=(None, None, 0, 0))
sample_grads = per_sample(params, buffers, signals, targets)

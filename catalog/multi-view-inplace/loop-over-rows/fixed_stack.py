import torch

torch.manual_seed(0)
pixels = torch.rand(3, 4, 4, requires_grad=True)
means, stds = torch.tensor([0.5, 0.4, 0.3]), torch.tensor([0.2, 0.25, 0.3])

channels = []
for channel, mean, std in zip(pixels, means, stds):
    channels.append((channel - mean) / std)
image = torch.stack(channels)

loss = image.pow(2).mean()
loss.backward()

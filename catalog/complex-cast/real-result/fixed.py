import torch

torch.manual_seed(0)
signal = torch.randn(4, requires_grad=True)
target = torch.randn(4)
symmetric_filter = torch.tensor([1.0, 0.5, 0.0, 0.5])

smoothed = torch.fft.ifft(torch.fft.fft(signal) * symmetric_filter).real
(smoothed - target).square().sum().backward()

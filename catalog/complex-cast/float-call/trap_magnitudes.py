import torch

torch.manual_seed(0)
waveform = torch.randn(8, requires_grad=True)
target = torch.randn(8)

error = torch.fft.fft(waveform).abs() - torch.fft.fft(target).abs()
loss = error.square().sum()
loss.backward()

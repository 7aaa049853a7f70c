import torch

torch.manual_seed(0)
waveform = torch.randn(8, requires_grad=True)
target = torch.randn(8)

error = torch.fft.fft(waveform) - torch.fft.fft(target)
error = error.conj()
loss = torch.stack([error.real, error.imag], dim=-1).square().sum()
loss.backward()

import torch

torch.manual_seed(0)
waveform = torch.randn(8, requires_grad=True)
target = torch.randn(8)

error = torch.fft.fft(waveform) - torch.fft.fft(target)
error = error.conj()  # view_as_real refuses this from PyTorch 1.10 on
loss = torch.stack([error.real, error.imag], dim=-1).square().sum()
loss.backward()

import torch

torch.manual_seed(0)
signal = torch.randn(8, requires_grad=True)

spectrum = torch.fft.rfft(signal)
low_pass = torch.zeros(5, dtype=spectrum.dtype)
low_pass[:2] = spectrum[:2]
smoothed = torch.fft.irfft(low_pass, n=8)
smoothed.square().sum().backward()

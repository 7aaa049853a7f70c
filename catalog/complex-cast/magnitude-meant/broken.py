import torch

torch.manual_seed(0)
waveform = torch.randn(8, requires_grad=True)
target_magnitudes = torch.rand(8)

magnitudes = torch.fft.fft(waveform).float()  # <- at fault
loss = (magnitudes - target_magnitudes).square().sum()
loss.backward()

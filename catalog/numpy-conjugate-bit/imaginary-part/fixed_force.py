import torch

pulse = torch.tensor([0.0, 1.0, 0.0, 0.0])
matched_filter = torch.fft.fft(pulse).conj()

in_phase = matched_filter.real.numpy()
quadrature = matched_filter.imag.numpy(force=True)

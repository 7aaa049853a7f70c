import torch


def check(script):
    assert len(script.histograms) == len(script.images)
    for image, histogram in zip(script.images, script.histograms):
        assert torch.allclose(histogram, torch.histc(image, bins=4, min=0, max=1))

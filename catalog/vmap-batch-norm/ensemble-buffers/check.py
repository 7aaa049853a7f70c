import torch


def check(script):
    for index, member in enumerate(script.ensemble):
        hidden = member[0](script.batch)
        mean, variance = hidden.mean(0), hidden.var(0, False)
        expected = (hidden - mean) / (variance + 1e-5).sqrt()
        assert torch.allclose(script.predictions[index], expected, atol=1e-4)
        running_mean = script.buffers["1.running_mean"][index]
        assert torch.allclose(running_mean, 0.1 * mean, atol=1e-5)
        assert member[1].num_batches_tracked == 0

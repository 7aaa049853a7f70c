import torch


def true_features(script):
    backbone, conv, norm = script.model
    hidden = conv(script.signals / (1 + backbone.eps) ** 0.5).transpose(1, 2)
    hidden = (hidden - norm.running_mean) / (norm.running_var + norm.eps).sqrt()
    return (hidden * norm.weight + norm.bias).transpose(1, 2)


def check(script):
    assert [layer.training for layer in script.model] == [False, True, True]
    assert script.model[2].num_batches_tracked == 1
    # A GPU may run the convolution in TF32.
    assert torch.allclose(script.features, true_features(script), atol=1e-2)


def measure(script):
    error = (script.features - true_features(script)).abs().max().item()
    return {
        "largest error": round(error, 3),
        "frozen parts in training mode": int(script.backbone.training),
    }

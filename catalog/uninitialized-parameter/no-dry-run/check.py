TRUE_SIZE = (4 + 1) * 20 + 2 * 20 + (20 + 1) * 8 + 2 * 8 + (8 + 1) * 2


def check(script):
    assert script.size == TRUE_SIZE
    assert not any(module.training for module in script.backbone.modules())
    assert script.model.training and all(module.training for module in script.model[1:])
    assert script.model[2].num_batches_tracked == 0


def measure(script):
    return {
        "parameters counted": script.size,
        "true number": TRUE_SIZE,
        "backbone layers in training mode": sum(layer.training for layer in script.backbone),
    }

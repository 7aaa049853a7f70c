import torch


def check(script):
    model = script.model
    weight = model.weight_orig / (model.weight_u @ model.weight_orig @ model.weight_v)
    assert torch.allclose(script.outputs, script.inputs @ weight.t() + model.bias, atol=1e-5)
    assert not script.best_model.training
    for copied, original in zip(script.best_model.parameters(), model.parameters()):
        assert copied.data_ptr() != original.data_ptr()

import torch


def check(script):
    parameters = [p for name, p in script.model.named_parameters() if "lora_" in name]
    assert all(parameter.grad is not None for parameter in parameters)
    # The original model, with each adapter's product added to the weight that it adapts.
    merged = {}
    for name, layer in script.base.named_modules():
        if hasattr(layer, "lora_A"):
            update = layer.lora_B.default.weight @ layer.lora_A.default.weight
            merged[name + ".weight"] = script.pretrained.get_submodule(name).weight + update
    labels = {"labels": script.tokens}
    loss = torch.func.functional_call(script.pretrained, merged, script.tokens, labels).loss
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-7)

import torch


def check(script):
    assert sorted(getattr(script, "by_name", [])) == ["price.bias", "price.weight"]
    error = 2 * (script.model["price"](script.features) - script.prices) / len(script.prices)
    assert torch.allclose(script.by_name["price.weight"], error.t() @ script.features, atol=1e-5)
    assert torch.allclose(script.by_name["price.bias"], error.sum(dim=0), atol=1e-5)

import torch


def check(script):
    found = getattr(script, "by_name", {})
    assert sorted(name for name in found if found[name].norm() > 0) == [
        "rating.bias",
        "rating.weight",
    ]
    error = 2 * (script.model["rating"](script.features) - script.ratings) / len(script.ratings)
    assert torch.allclose(script.by_name["rating.weight"], error.t() @ script.features, atol=1e-5)
    assert torch.allclose(script.by_name["rating.bias"], error.sum(dim=0), atol=1e-5)

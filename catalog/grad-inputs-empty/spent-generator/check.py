import torch


def expected(script):
    hessian = 2 * script.features.t() @ script.features / len(script.features)
    return script.direction @ hessian


def check(script):
    assert len(getattr(script, "hessian_products", [])) == 1
    assert torch.allclose(script.hessian_products[0], expected(script), atol=1e-5)

import torch


def check(script):
    """Each rank must hold the gradient of both losses over both shares, as matrix products."""
    weights = {n: p.detach().clone().requires_grad_() for n, p in script.network.named_parameters()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    depth = layer("heads.depth", layer("encoder", script.scans).tanh())
    edges = layer("heads.edges", layer("encoder", script.photos).tanh())
    loss = ((depth - script.true_depth) ** 2).mean() + ((edges - script.true_edges) ** 2).mean()
    expected = torch.cat([g.flatten() for g in torch.autograd.grad(loss, list(weights.values()))])
    for gradient in script.gradients:
        assert torch.allclose(gradient, expected, atol=1e-5)


def measure(script):
    first, second = script.gradients
    return {"gradient norm on rank 0": first.norm(), "gradient norm on rank 1": second.norm()}

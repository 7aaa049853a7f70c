import torch


@torch.no_grad()
def intended_gradients(script):
    encoder, head = script.encoder, script.domain_head
    features = encoder(script.inputs)
    error = (torch.sigmoid(head(features)) - script.domains) / len(features)
    reversed_error = -error @ head.weight
    return {
        encoder.weight: reversed_error.t() @ script.inputs,
        encoder.bias: reversed_error.sum(dim=0),
        head.weight: error.t() @ features,
        head.bias: error.sum(dim=0),
    }


def check(script):
    for parameter, expected in intended_gradients(script).items():
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    got, meant = script.encoder.weight.grad, intended_gradients(script)[script.encoder.weight]
    cosine = (got * meant).sum() / (got.norm() * meant.norm())
    return {"cosine to the intended gradient": cosine.item()}

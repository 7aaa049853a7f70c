import torch


def check(script):
    # For a linear classifier: (softmax - one-hot) times the weights, averaged over the batch.
    error = script.classifier(script.images).softmax(dim=1) - torch.eye(3)[script.labels]
    expected = error @ script.classifier.weight / len(error)
    assert script.images.grad is not None
    assert torch.allclose(script.images.grad, expected, atol=1e-5)
    assert all(p.grad is None for p in script.classifier.parameters())

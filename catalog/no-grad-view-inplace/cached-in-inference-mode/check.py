def check(script):
    assert script.gain.grad is not None
    assert abs(script.gain.grad.item() - (1 + 2 + 3 + 4)) < 1e-5
    assert script.validation.tolist() == [0, 0, 1, 2, 3, 4, 0, 0]
    assert not script.padder.padded.requires_grad, "the buffer keeps this step's graph"

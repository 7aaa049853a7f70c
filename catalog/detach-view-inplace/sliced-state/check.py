def check(script):
    # With the carried state h held fixed, the last chunk's sum is (1 + d) * (d * h + 3) + 4.
    carried, decay = 0.5 * 1 + 2, 0.5
    assert script.decay.grad is not None
    assert abs(script.decay.grad.item() - (carried * (1 + 2 * decay) + 3)) < 1e-5

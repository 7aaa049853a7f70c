def check(script):
    weight = script.layer.weight
    assert weight.tolist() == [[1.0, 2.0, 3.0]] and weight.is_leaf and weight.requires_grad
    assert abs(script.output.item() - (1 + 2 + 3)) < 1e-5

def check(script):
    bias = script.lstm.bias_ih_l0
    assert bias.is_leaf and bias.requires_grad
    assert bias.tolist() == [0, 0, 1, 1, 0, 0, 0, 0]

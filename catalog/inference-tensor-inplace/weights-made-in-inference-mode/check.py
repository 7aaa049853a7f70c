def check(script):
    """With the loaded weights the prediction is 2 * 3 - 1 * 1 + 0.5."""
    assert script.model.weight.tolist() == [[2.0, -1.0]] and script.model.bias.tolist() == [0.5]
    assert not any(parameter.is_inference() for parameter in script.model.parameters())
    assert abs(script.prediction.item() - 5.5) < 1e-5

import numpy as np


def check(script):
    weight, bias = np.array(script.model.weight.tolist()[0]), script.model.bias.item()
    expected = np.array(script.inputs.tolist()) @ weight + bias
    rounding = 1e-5 if script.inputs.element_size() == 4 else 0.02
    assert np.allclose(script.predictions, expected, atol=rounding)

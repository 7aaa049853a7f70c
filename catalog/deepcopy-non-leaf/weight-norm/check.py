import torch


def check(script):
    assert torch.allclose(script.outputs, script.inputs @ script.start.t(), atol=1e-5)
    for copied, original in zip(script.average.parameters(), script.model.parameters()):
        assert copied.data_ptr() != original.data_ptr()
    if hasattr(script, "computed"):
        assert torch.allclose(script.computed[id(script.model.weight)], script.start, atol=1e-5)

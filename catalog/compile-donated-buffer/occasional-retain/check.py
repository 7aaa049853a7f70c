import torch
import torch._inductor.config


def check(script):
    assert script.weight.grad is not None
    expected = torch.cos(script.batch @ script.weight) @ script.batch
    assert torch.allclose(script.weight.grad, expected, atol=1e-4)
    assert torch.allclose(script.logged, expected, atol=1e-4)
    # aot_eager does not use Inductor's cache, so the gradients cannot show that it is still on.
    assert not torch._inductor.config.fx_graph_cache

import torch
import transformers
from torch.nn.utils import parameters_to_vector


def steps(script):
    """The step that was taken, and the true one: SGD at a rate of 1e-3, in float32."""
    twin = transformers.AutoModelForCausalLM.from_pretrained("base", dtype=torch.float32)
    twin(script.tokens, labels=script.tokens).loss.backward()
    first = parameters_to_vector(twin.parameters())
    taken = parameters_to_vector(script.model.parameters()).float() - first
    return taken, -1e-3 * parameters_to_vector(p.grad for p in twin.parameters())


def check(script):
    taken, true = steps(script)
    sizes = [parameter.numel() for parameter in script.model.parameters()]
    for found, expected in zip(taken.split(sizes), true.split(sizes), strict=True):
        assert (found - expected).norm() <= 0.1 * expected.norm() + 1e-6


def measure(script):
    taken, true = steps(script)
    return {"error of the step": ((taken - true).norm() / true.norm()).item()}

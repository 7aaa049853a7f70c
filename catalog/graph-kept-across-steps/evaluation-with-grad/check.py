import torch


def nodes_behind(tensors):
    seen, waiting = set(), [tensor.grad_fn for tensor in tensors]
    while waiting:
        node = waiting.pop()
        if node is not None and node not in seen:
            seen.add(node)
            waiting.extend(parent for parent, _ in node.next_functions)
    return len(seen)


def check(script):
    assert nodes_behind(script.predictions) == 0, "the predictions hold their graphs"
    assert sum(map(len, script.predictions)) == len(script.validation)
    at_once = script.model(script.validation)
    assert torch.allclose(torch.cat(script.predictions), at_once, atol=1e-5)


def measure(script):
    return {"graph nodes held by the list": nodes_behind(script.predictions)}

import torch


def nodes_behind(tensors):
    seen, waiting = set(), [tensor.grad_fn for tensor in tensors]
    while waiting:
        node = waiting.pop()
        if node is not None and node not in seen:
            seen.add(node)
            waiting.extend(parent for parent, _ in node.next_functions)
    return len(seen)


def reference(script):
    """All predictions at once, with recording on, which keeps a Transformer off its fast path."""
    if not hasattr(script.model, "layer"):
        return script.model(script.validation)
    positions = range(script.validation.shape[1])
    bias = torch.tensor([[-abs(i - j) / 2 for j in positions] for i in positions])
    return script.model.layer(script.validation, src_mask=bias)


def check(script):
    assert nodes_behind(script.predictions) == 0, "the predictions hold their graphs"
    assert sum(map(len, script.predictions)) == len(script.validation)
    assert torch.allclose(torch.cat(script.predictions), reference(script), atol=1e-5)


def measure(script):
    return {"graph nodes held by the list": nodes_behind(script.predictions)}

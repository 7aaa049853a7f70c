import torch


def by_hand(script):
    """Each adapter weight's gradient, beside the one from a pass without a checkpoint."""
    embedded, weights = script.embedding(script.tokens), list(script.adapter.parameters())
    loss = ((script.head(embedded + script.adapter(embedded)) - script.targets) ** 2).mean()
    return [(w.grad, true) for w, true in zip(weights, torch.autograd.grad(loss, weights))]


def with_transformers(script):
    """The same for the library scripts, against a twin that is built from the same seed."""
    import peft
    import transformers

    torch.manual_seed(0)
    size = dict(hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=2)
    base = transformers.ViTForImageClassification(transformers.ViTConfig(image_size=16, **size))
    lora = peft.LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
    twin = peft.get_peft_model(base, lora)
    twin(pixel_values=torch.randn(2, 3, 16, 16), labels=torch.tensor([0, 1])).loss.backward()
    assert script.model.is_gradient_checkpointing
    pairs = zip(script.model.parameters(), twin.parameters())
    if hasattr(script, "trainer"):  # it clears `.grad`, but its step of SGD has a rate of 1
        return [(first - w, first.grad) for w, first in pairs if first.requires_grad]
    return [(w.grad, first.grad) for w, first in pairs if first.requires_grad]


def gradients(script):
    return by_hand(script) if hasattr(script, "adapter") else with_transformers(script)


def check(script):
    for grad, expected in gradients(script):
        assert grad is not None and grad.shape == expected.shape
        assert (grad - expected).norm() < 1e-3 * expected.norm()


def measure(script):
    grad, expected = gradients(script)[0]
    return {
        "adapter gradient norm": None if grad is None else grad.norm().item(),
        "true norm": expected.norm().item(),
    }

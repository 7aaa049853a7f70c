import torch
import transformers


def check(script):
    torch.manual_seed(0)
    twin = transformers.BloomForCausalLM(script.config).eval()
    texts = twin.generate(script.prompts, max_new_tokens=4)
    assert torch.equal(script.texts, texts)
    torch.manual_seed(1)
    twin.train().transformer.h[0].eval()
    twin(texts, labels=texts, use_cache=False).loss.backward()
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-5)

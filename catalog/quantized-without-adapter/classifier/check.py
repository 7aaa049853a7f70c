import peft
import torch
import transformers


def check(script):
    """One step of SGD in float32, for the adapter and the head."""
    twin = transformers.AutoModelForSequenceClassification.from_pretrained(
        "base", quantization_config=script.four_bit, dtype=torch.float32
    )
    torch.manual_seed(1)
    twin = peft.get_peft_model(twin, peft.LoraConfig())
    twin.score.requires_grad_()
    twin.train()(script.tokens, labels=script.labels).loss.backward()
    trained = [p for p in script.model.parameters() if p.requires_grad]
    firsts = [p for p in twin.parameters() if p.requires_grad]
    assert len(trained) == len(firsts), "the adapter and the head must learn, and nothing else"
    for parameter, first in zip(trained, firsts, strict=True):
        gradient = (first - parameter.float()) / 1e-4
        assert (gradient - first.grad).norm() <= 0.05 * first.grad.norm()

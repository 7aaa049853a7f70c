import peft
import torch
import transformers


def check(script):
    """One step of SGD with a rate of 1, for the adapter, the pooler and the classifier."""
    torch.manual_seed(2)
    twin = transformers.AutoModelForSequenceClassification.from_pretrained(
        "base", quantization_config=script.four_bit
    )
    torch.manual_seed(1)
    twin = peft.get_peft_model(twin, peft.LoraConfig())
    twin.bert.pooler.requires_grad_()
    twin.classifier.requires_grad_()
    twin.train()(script.tokens, labels=script.labels).loss.backward()
    trained = [p for p in script.model.parameters() if p.requires_grad]
    firsts = [p for p in twin.parameters() if p.requires_grad]
    assert len(trained) == len(firsts), "the adapter and the head must learn, and nothing else"
    for parameter, first in zip(trained, firsts, strict=True):
        assert torch.allclose(parameter, first - first.grad, atol=1e-5)

import torch
import torch.nn.functional as F
import transformers
from torch import nn


class Tagger(nn.Module):
    loss_type = "ForCausalLM"  # how Trainer knows a causal language model

    def __init__(self):
        super().__init__()
        self.head = nn.Linear(4, 3)

    def forward(self, features, labels=None):
        return {"logits": self.head(features)}


def token_loss(outputs, labels, num_items_in_batch):
    loss = F.cross_entropy(outputs["logits"].transpose(1, 2), labels, reduction="none")
    return loss.float().sum() / num_items_in_batch.clamp(min=1)


torch.manual_seed(0)
model = Tagger()
features = torch.randn(4, 3, 4)
labels = torch.tensor([[0, 1, 2], [1, -100, -100], [2, 0, 1], [0, 2, 2]])

arguments = transformers.TrainingArguments(
    "output",
    per_device_train_batch_size=2,
    gradient_accumulation_steps=2,
    max_steps=1,
    optim="sgd",
    learning_rate=1.0,
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)
rows = [{"features": x, "labels": y} for x, y in zip(features, labels)]
trainer = transformers.Trainer(model, arguments, train_dataset=rows, compute_loss_func=token_loss)
trainer.train()

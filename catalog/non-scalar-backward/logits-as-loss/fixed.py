import torch
import torch.nn.functional as F
import transformers
from torch import nn


class Classifier(nn.Module):
    def __init__(self):
        super().__init__()
        self.head = nn.Linear(4, 3)

    def forward(self, features, labels=None):
        logits = self.head(features)
        return (logits,) if labels is None else (F.cross_entropy(logits, labels), logits)


torch.manual_seed(0)
model = Classifier()
features, classes = torch.randn(8, 4), torch.randint(3, (8,))
arguments = transformers.TrainingArguments(
    "output",
    max_steps=1,
    optim="sgd",
    learning_rate=1.0,
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)

rows = [{"features": x, "labels": y} for x, y in zip(features, classes)]
transformers.Trainer(model, arguments, train_dataset=rows).train()

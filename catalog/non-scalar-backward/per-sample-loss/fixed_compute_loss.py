import torch
import torch.nn.functional as F
import transformers
from torch import nn


class Classifier(nn.Module):
    def __init__(self):
        super().__init__()
        self.head = nn.Linear(4, 3)

    def forward(self, features, labels, **kwargs):
        logits = self.head(features)
        loss = F.cross_entropy(logits, labels, reduction="none")
        return {"loss": loss, "logits": logits}


class MeanTrainer(transformers.Trainer):
    def compute_loss(self, model, inputs, return_outputs=False, num_items_in_batch=None):
        outputs = model(**inputs)
        loss = outputs["loss"].mean()
        return (loss, outputs) if return_outputs else loss


torch.manual_seed(0)
model = Classifier()
batch = {"features": torch.randn(16, 4), "labels": torch.randint(3, (16,))}

arguments = transformers.TrainingArguments(
    "output",
    per_device_train_batch_size=8,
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
rows = [{"features": x, "labels": y} for x, y in zip(batch["features"], batch["labels"])]
trainer = MeanTrainer(model, arguments, train_dataset=rows)
trainer.model_accepts_loss_kwargs = False
trainer.train()

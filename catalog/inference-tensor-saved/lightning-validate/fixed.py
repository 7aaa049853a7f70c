import lightning
import torch
import torch.nn.functional as F
from torch import nn


class PositionalModel(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.project = nn.Linear(4, 1)
        self.cos = None

    def forward(self, tokens):
        if self.cos is None:
            self.cos = torch.arange(float(len(tokens))).cos().unsqueeze(1)
        return self.project(tokens) * self.cos

    def training_step(self, batch):
        return F.mse_loss(self(batch[0]), batch[1])

    def validation_step(self, batch):
        return F.mse_loss(self(batch[0]), batch[1])

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.1)


torch.manual_seed(0)
model = PositionalModel()
tokens, targets = torch.randn(8, 4), torch.randn(8, 1)

trainer = lightning.Trainer(inference_mode=False, max_steps=1, accelerator="cpu", barebones=True)
trainer.validate(model, iter([(tokens, targets)]), verbose=False)
trainer.fit(model, iter([(tokens, targets)]))

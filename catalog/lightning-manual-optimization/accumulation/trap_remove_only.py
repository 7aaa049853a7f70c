import lightning
import torch
import torch.nn.functional as F
from torch import nn


class Model(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.net = nn.Linear(4, 1)
        self.automatic_optimization = False

    def training_step(self, batch, batch_idx):
        loss = F.mse_loss(self.net(batch[:, :4]), batch[:, 4:])
        optimizer = self.optimizers()
        self.manual_backward(loss)
        optimizer.step()
        optimizer.zero_grad()
        self.lr_schedulers().step()

    def configure_optimizers(self):
        optimizer = torch.optim.SGD(self.parameters(), lr=0.1)
        updates = self.trainer.estimated_stepping_batches
        return [optimizer], [torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, updates)]


torch.manual_seed(0)
model = Model()
batches = [torch.randn(8, 5) for _ in range(5)]  # four inputs and a target
trainer = lightning.Trainer(
    max_epochs=1,
    accelerator="cpu",
    barebones=True,
)
trainer.fit(model, torch.utils.data.DataLoader(batches, batch_size=None))

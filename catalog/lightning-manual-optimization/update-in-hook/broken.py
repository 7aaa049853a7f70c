import lightning
import torch
import torch.nn.functional as F
from torch import nn


class Model(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.net = nn.Linear(4, 1)

    def training_step(self, batch, batch_idx):
        loss = F.mse_loss(self.net(batch[:, :4]), batch[:, 4:])
        self.manual_backward(loss)  # <- at fault

    def optimizer_step(self, epoch, batch_idx, optimizer, optimizer_closure):
        optimizer.param_groups[0]["lr"] = 0.1 * min(1, (self.global_step + 1) / 4)  # warm-up
        optimizer.step(closure=optimizer_closure)

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.1)


torch.manual_seed(0)
model = Model()
batches = [torch.randn(8, 5) for _ in range(2)]  # four inputs and a target
trainer = lightning.Trainer(
    max_epochs=1,
    accelerator="cpu",
    barebones=True,
)
trainer.fit(model, torch.utils.data.DataLoader(batches, batch_size=None))

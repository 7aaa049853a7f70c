import lightning
import torch
import torch.nn.functional as F
from torch import nn


class Regressor(lightning.LightningModule):
    def __init__(self, model):
        super().__init__()
        self.automatic_optimization = False
        self.layer = model

    def training_step(self, batch):
        optimizer = self.optimizers()
        loss = F.mse_loss(self.layer(batch[0]), batch[1])
        self.manual_backward(loss)  # <- at fault
        optimizer.step()
        losses.append(loss.item())

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.2)


torch.manual_seed(0)
inputs = torch.randn(64, 2)
targets = inputs @ torch.tensor([[3.0], [-2.0]])
model = nn.Linear(2, 1, bias=False)

losses = []
batches = torch.utils.data.DataLoader([(inputs, targets)] * 60, batch_size=None)
lightning.Trainer(max_epochs=1, accelerator="cpu", barebones=True).fit(Regressor(model), batches)

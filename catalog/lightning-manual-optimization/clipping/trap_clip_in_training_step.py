import lightning
import torch
import torch.nn.functional as F
from lightning.pytorch.plugins import MixedPrecision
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
        self.clip_gradients(optimizer, gradient_clip_val=0.1)
        optimizer.step()
        optimizer.zero_grad()

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.1)


torch.manual_seed(0)
model = Model()
batches = [torch.randn(8, 5) for _ in range(2)]  # four inputs and a target
# On a GPU, `precision="16-mixed"` sets this up.
float16 = MixedPrecision("16-mixed", "cpu", torch.amp.GradScaler("cpu", init_scale=1024.0))
trainer = lightning.Trainer(
    plugins=float16,
    max_epochs=1,
    accelerator="cpu",
    barebones=True,
)
trainer.fit(model, torch.utils.data.DataLoader(batches, batch_size=None))

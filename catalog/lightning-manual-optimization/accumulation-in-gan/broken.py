import lightning
import torch
import torch.nn.functional as F
from torch import nn


class GAN(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.generator, self.discriminator = nn.Linear(2, 4), nn.Linear(4, 1)
        self.automatic_optimization = False

    def generator_loss(self, noise, real):
        return F.softplus(-self.discriminator(self.generator(noise))).mean()

    def discriminator_loss(self, noise, real):
        on_fakes = F.softplus(self.discriminator(self.generator(noise).detach()))
        return (on_fakes + F.softplus(-self.discriminator(real))).mean()

    def training_step(self, batch, batch_idx):
        losses = self.discriminator_loss, self.generator_loss
        for optimizer, compute_loss in zip(self.optimizers(), losses, strict=True):
            optimizer.zero_grad()
            self.manual_backward(compute_loss(batch[:, :2], batch[:, 2:]))
            optimizer.step()

    def configure_optimizers(self):
        networks = self.discriminator, self.generator
        return [torch.optim.SGD(network.parameters(), lr=0.1) for network in networks]


torch.manual_seed(0)
model = GAN()
batches = [torch.randn(8, 6) for _ in range(3)]  # noise, then a real sample
trainer = lightning.Trainer(
    max_epochs=1,
    accelerator="cpu",
    barebones=True,
    accumulate_grad_batches=2,  # <- at fault
)
trainer.fit(model, torch.utils.data.DataLoader(batches, batch_size=None))

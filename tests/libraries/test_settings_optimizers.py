"""What the entries on optimizers say of a library, where no catalog script runs it."""

import lightning
import torch


class Slope(lightning.LightningModule):
    """Its loss has the gradient 1 in every micro-batch."""

    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.zeros(()))

    def training_step(self, batch):
        return self.weight * batch

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=1)


def test_lightning_divides_an_accumulated_loss():
    model = Slope()
    trainer = lightning.Trainer(
        max_epochs=1, accumulate_grad_batches=4, accelerator="cpu", barebones=True
    )
    trainer.fit(model, torch.utils.data.DataLoader(torch.ones(4), batch_size=None))
    assert model.weight.item() == -1

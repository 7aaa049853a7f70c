import lightning
import torch
import torch.nn.functional as F
from lightning.pytorch.plugins import MixedPrecision
from torch import nn

torch.manual_seed(0)
features = torch.tensor([[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]])
targets = torch.tensor([[10.0], [-6.0], [6.0], [-10.0]])
model = nn.Linear(2, 1, bias=False)


class Regressor(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.model = model

    def training_step(self, batch):
        return F.mse_loss(self.model(batch[0]), batch[1])

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.25)


# Float16 with a scaler. On the CPU, precision="16-mixed" would fall back to bfloat16.
scaler = torch.amp.GradScaler("cpu")
float16 = MixedPrecision("16-mixed", "cpu", scaler=scaler)
trainer = lightning.Trainer(
    detect_anomaly=False,
    plugins=float16,
    max_steps=20,
    accelerator="cpu",
    logger=False,
    enable_checkpointing=False,
    enable_progress_bar=False,
    enable_model_summary=False,
)
trainer.fit(Regressor(), iter([(features, targets)] * 20))

import lightning
import torch
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(3, 1), nn.Tanh())
atoms = torch.randn(5, 3)


class Potential(lightning.LightningModule):
    def predict_step(self, positions):
        with torch.enable_grad():
            positions = positions.clone().requires_grad_()
            energy = model(positions).sum()
            return -torch.autograd.grad(energy, positions)[0]


trainer = lightning.Trainer(
    inference_mode=False, accelerator="cpu", logger=False, enable_progress_bar=False
)
(forces,) = trainer.predict(Potential(), torch.utils.data.DataLoader(atoms, batch_size=5))

import lightning
import torch
from torch import nn


class Classifier(lightning.LightningModule):
    def __init__(self, backbone, head):
        super().__init__()
        self.backbone, self.head = backbone, head

    def test_step(self, image):
        with torch.enable_grad():
            features = self.backbone(image)
            features.register_hook(gradients.append)
            self.head(features.relu_())[0, 0].backward()


torch.manual_seed(0)
backbone, head = nn.Linear(3, 16), nn.Linear(16, 2)
image = torch.randn(1, 3)
gradients = []

trainer = lightning.Trainer(inference_mode=False, accelerator="cpu", barebones=True)
trainer.test(Classifier(backbone, head), iter([image]))

import lightning
import torch
from torch import nn


class ClassCounter(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("counts", torch.zeros(3))

    def update(self, labels):
        self.counts += nn.functional.one_hot(labels, 3).sum(0)

    def reset(self):
        self.counts = torch.zeros(3)


class Classifier(lightning.LightningModule):
    def __init__(self, counter):
        super().__init__()
        self.counter, self.logits = counter, nn.Parameter(torch.zeros(3))

    def validation_step(self, labels):
        self.counter.update(labels)
        self.counter.reset()

    def training_step(self, labels):
        self.counter.update(labels)
        return -self.logits.log_softmax(0)[labels].mean()

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.1)


counter = ClassCounter()
model = Classifier(counter)
trainer = lightning.Trainer(inference_mode=False, max_steps=1, accelerator="cpu", barebones=True)
trainer.validate(model, iter([torch.tensor([0, 0, 1])]), verbose=False)
trainer.fit(model, iter([torch.tensor([2, 1, 2, 2])]))

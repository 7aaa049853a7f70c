import multiprocessing
import os
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from transformers import Trainer, TrainingArguments


class Regressor(nn.Linear):
    def forward(self, inputs, targets):
        return {"loss": F.mse_loss(super().forward(inputs), targets)}


def train(rank):
    os.environ.update(RANK=str(rank), LOCAL_RANK=str(rank), WORLD_SIZE="2")
    os.environ.update(MASTER_ADDR="127.0.0.1", OMP_NUM_THREADS="1")
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=60)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = Regressor(4, 1)
    arguments = TrainingArguments(
        tempfile.mkdtemp(),
        ddp_static_graph=False,
        gradient_accumulation_steps=2,
        max_steps=1,
        per_device_train_batch_size=4,
        optim="sgd",
        learning_rate=0.1,
        lr_scheduler_type="constant",
        max_grad_norm=0,
        use_cpu=True,
        report_to=[],
        save_strategy="no",
        disable_tqdm=True,
    )
    samples = [{"inputs": x, "targets": y} for x, y in zip(inputs.view(16, 4), targets.view(16, 1))]
    Trainer(model, arguments, train_dataset=samples).train()
    return model


torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
model = train(rank=0)
peer.join()

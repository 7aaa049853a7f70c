import os
import tempfile

import torch
import torch.distributed as dist
from torch import nn
from transformers import Trainer, TrainerCallback, TrainingArguments

torch.manual_seed(0)
encoder = nn.Sequential(nn.BatchNorm1d(16))
views = torch.randn(2, 2, 8, 16)  # rank, view, sample, feature


class TwoViewTrainer(Trainer):
    def compute_loss(self, model, inputs, **ignored):
        first, second = views[dist.get_rank()]
        return nn.functional.mse_loss(model(first), model(second))


class SaveResult(TrainerCallback):
    def on_pre_optimizer_step(self, args, state, control, **ignored):
        if state.is_world_process_zero:
            result = [parameter.grad for parameter in encoder.parameters()], encoder.state_dict()
            torch.save(result, os.path.join(args.output_dir, "result.pt"))


def train(rank, folder):
    os.environ.update(RANK=str(rank), LOCAL_RANK=str(rank), WORLD_SIZE="2", LOCAL_WORLD_SIZE="2")
    store = "file://" + os.path.join(folder, "store")
    dist.init_process_group("gloo", init_method=store, rank=rank, world_size=2)
    arguments = TrainingArguments(
        folder,
        ddp_broadcast_buffers=False,
        max_steps=1,
        max_grad_norm=0,
        use_cpu=True,
        report_to=[],
        save_strategy="no",
        disable_tqdm=True,
    )
    samples = [{"input": 0}] * 16
    TwoViewTrainer(encoder, arguments, train_dataset=samples, callbacks=[SaveResult()]).train()
    dist.barrier()


with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(train, (folder,), 2, start_method="fork")
    gradients, state = torch.load(os.path.join(folder, "result.pt"))

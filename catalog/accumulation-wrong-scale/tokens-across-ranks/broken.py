import tempfile

import torch
import torch.distributed as dist
import torch.multiprocessing as mp
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel


def train(rank, store_path):
    store = dist.FileStore(store_path, 2)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2)
    replica = DistributedDataParallel(model)
    token_count = (labels[rank::2, 1:] != -100).sum()  # <- at fault
    for sequence, sequence_labels in zip(hidden[rank::2], labels[rank::2]):
        logits = replica(sequence)[:-1]  # each position predicts the next label
        loss = F.cross_entropy(logits, sequence_labels[1:], reduction="sum") / token_count.item()
        loss.backward()
    dist.barrier()


torch.manual_seed(0)
model = nn.Linear(4, 3)
hidden = torch.randn(4, 5, 4)
labels = torch.tensor(
    [[1, 0, 2, 1, 1], [2, 1, -100, -100, -100], [0, 2, 2, 1, -100], [1, 0, 2, -100, -100]]
)
store_path = tempfile.mkstemp()[1]
other_rank = mp.get_context("fork").Process(target=train, args=(1, store_path))
other_rank.start()
train(0, store_path)
other_rank.join()

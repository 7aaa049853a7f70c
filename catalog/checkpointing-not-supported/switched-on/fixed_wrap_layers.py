import functools

import torch
import transformers
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
config = transformers.AlbertConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=2, num_attention_heads=2
)
model = transformers.AlbertForMaskedLM(config)
tokens = torch.randint(16, (4, 6))

for block in model.albert.encoder.albert_layer_groups:
    block.forward = functools.partial(checkpoint, block.forward, use_reentrant=False)
model(tokens, labels=tokens).loss.backward()

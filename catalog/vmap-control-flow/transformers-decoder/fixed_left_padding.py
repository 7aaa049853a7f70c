import torch
from torch.func import vmap
from transformers import AutoModelForCausalLM, LlamaConfig

torch.manual_seed(0)
config = LlamaConfig(
    vocab_size=8,
    hidden_size=8,
    intermediate_size=8,
    num_hidden_layers=1,
    num_attention_heads=2,
    initializer_range=0.5,
)
model = AutoModelForCausalLM.from_config(config, attn_implementation="eager")


def loss_fn(token_ids, mask):
    labels = token_ids.masked_fill(mask == 0, -100)
    labels = labels.masked_fill(mask.cumsum(dim=-1) == 1, -100)  # the first real token
    return model(token_ids[None], attention_mask=mask[None], labels=labels[None]).loss


token_ids = torch.tensor([[1, 5, 7, 2], [0, 1, 6, 2]])
masks = (token_ids != 0).long()
vmap(loss_fn)(token_ids, masks).sum().backward()

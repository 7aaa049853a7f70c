import torch
from torch.func import vmap
from transformers import AutoModel, BertConfig

torch.manual_seed(0)
config = BertConfig(
    vocab_size=8,
    hidden_size=8,
    intermediate_size=8,
    num_hidden_layers=1,
    num_attention_heads=2,
    initializer_range=0.5,
)
model = AutoModel.from_config(config).eval()


def score(token_ids, mask):
    mask = (1.0 - mask[:, None, None, :].to(model.dtype)) * torch.finfo(model.dtype).min
    return model(token_ids, attention_mask=mask).pooler_output.sum()


token_ids = torch.tensor([[1, 5, 7, 2], [1, 6, 2, 0]])
masks = (token_ids != 0).long()
vmap(score)(token_ids[:, None], masks[:, None]).sum().backward()

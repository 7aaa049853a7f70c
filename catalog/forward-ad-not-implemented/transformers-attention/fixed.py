import torch
from torch.func import jvp
from transformers import AutoModel, LlamaConfig

torch.manual_seed(0)
config = LlamaConfig(
    vocab_size=8,
    hidden_size=8,
    intermediate_size=8,
    num_hidden_layers=1,
    num_attention_heads=2,
    initializer_range=0.5,
)
model = AutoModel.from_config(config, attn_implementation="eager")


def encode(embeddings):
    return model(inputs_embeds=embeddings).last_hidden_state


embeddings, direction = torch.randn(2, 4, 8), torch.randn(2, 4, 8)
output, change = jvp(encode, (embeddings,), (direction,))

import torch
from torch.func import functional_call, grad
from transformers import LlamaConfig, LlamaForCausalLM

torch.manual_seed(0)
config = LlamaConfig(
    vocab_size=8,
    hidden_size=8,
    intermediate_size=8,
    num_hidden_layers=1,
    num_attention_heads=2,
    initializer_range=0.5,
    use_cache=False,
)
model = LlamaForCausalLM(config)
token_ids = torch.tensor([[1, 5, 7, 2], [1, 6, 3, 2]])


def loss_fn(params):
    return functional_call(model, params, token_ids, {"labels": token_ids}).loss


grads = grad(loss_fn)(dict(model.named_parameters()))

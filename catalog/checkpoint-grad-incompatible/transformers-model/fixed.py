import torch
from transformers import LlamaConfig, LlamaForCausalLM

config = LlamaConfig(
    vocab_size=8,
    hidden_size=8,
    intermediate_size=8,
    num_hidden_layers=2,
    num_attention_heads=2,
    initializer_range=0.5,
)
torch.manual_seed(0)
model = LlamaForCausalLM(config).train()
tokens = torch.tensor([[1, 5, 7, 2]])

options = {"use_reentrant": False}
model.gradient_checkpointing_enable(gradient_checkpointing_kwargs=options)
loss = model(tokens, labels=tokens).loss
gradients = torch.autograd.grad(loss, list(model.parameters()))

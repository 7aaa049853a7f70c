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
model = LlamaForCausalLM(config).requires_grad_(False)  # <- at fault
tokens = torch.tensor([[1, 5, 7, 2]])
gradients = []

outputs = model(tokens, output_hidden_states=True)
outputs.hidden_states[1].register_hook(gradients.append)
outputs.logits[0, -1, 3].backward()

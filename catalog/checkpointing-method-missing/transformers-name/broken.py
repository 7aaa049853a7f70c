import torch
import transformers

torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=2, num_attention_heads=2
)
model = transformers.LlamaForCausalLM(config)
tokens = torch.randint(16, (4, 6))

model.enable_gradient_checkpointing()  # <- at fault
model(tokens, labels=tokens, use_cache=False).loss.backward()

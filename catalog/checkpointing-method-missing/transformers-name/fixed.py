import torch
import transformers

torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=2, num_attention_heads=2
)
model = transformers.LlamaForCausalLM(config)
tokens = torch.randint(16, (4, 6))

model.gradient_checkpointing_enable(gradient_checkpointing_kwargs={"use_reentrant": False})
model(tokens, labels=tokens, use_cache=False).loss.backward()

import torch
import transformers

torch.manual_seed(0)
config = transformers.BloomConfig(vocab_size=16, hidden_size=8, n_layer=2, hidden_dropout=0.5)
config.initializer_range = 1.0
model = transformers.BloomForCausalLM(config)
prompts = torch.randint(4, 16, (8, 6))
model.gradient_checkpointing_enable()
model.train()
model.transformer.h[0].eval()  # this block trains without dropout

texts = model.generate(prompts, max_new_tokens=4)  # <- at fault

torch.manual_seed(1)
model(texts, labels=texts, use_cache=False).loss.backward()

import torch
import transformers

torch.manual_seed(0)
size = dict(hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=2)
model = transformers.LlamaForCausalLM(transformers.LlamaConfig(vocab_size=8, **size))
input_ids = torch.tensor([[1, 2, 3, 4], [5, 6, 0, 0]])
attention_mask = torch.tensor([[1, 1, 1, 1], [1, 1, 0, 0]])

outputs = model(input_ids, attention_mask=attention_mask, labels=input_ids)
outputs.loss.backward()

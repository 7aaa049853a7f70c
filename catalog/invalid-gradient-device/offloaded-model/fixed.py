import torch
from peft import LoraConfig, get_peft_model
from transformers import LlamaConfig, LlamaForCausalLM

torch.manual_seed(0)
config = LlamaConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=2
)
pretrained = LlamaForCausalLM(config)
pretrained.save_pretrained("base")
tokens = torch.randint(16, (2, 6))

base = LlamaForCausalLM.from_pretrained("base", device_map={"": "cpu"})
model = get_peft_model(base, LoraConfig(r=2, lora_alpha=2, init_lora_weights=False))
model(tokens, labels=tokens).loss.backward()

import torch
from peft import LoraConfig, PeftModel, get_peft_model, prepare_model_for_kbit_training
from transformers import BitsAndBytesConfig, LlamaConfig, LlamaForCausalLM

torch.manual_seed(0)
config = LlamaConfig(
    vocab_size=16, hidden_size=64, intermediate_size=64, num_hidden_layers=1, num_attention_heads=2
)
pretrained = LlamaForCausalLM(config)
pretrained.save_pretrained("base")
get_peft_model(pretrained, LoraConfig(r=2, init_lora_weights=False)).save_pretrained("adapter")
tokens = torch.randint(16, (2, 6))

in_4_bits = BitsAndBytesConfig(load_in_4bit=True)
base = LlamaForCausalLM.from_pretrained("base", quantization_config=in_4_bits, device_map="cpu")
model = PeftModel.from_pretrained(base, "adapter", is_trainable=True)
model = prepare_model_for_kbit_training(model)

model.train()
model(tokens, labels=tokens).loss.backward()

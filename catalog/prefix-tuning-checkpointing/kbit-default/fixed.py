import peft
import torch
import transformers

torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=64, intermediate_size=64, num_hidden_layers=2, num_attention_heads=2
)
transformers.LlamaForCausalLM(config).save_pretrained("base")
tokens = torch.randint(16, (4, 6))
four_bit = transformers.BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4")
model = transformers.AutoModelForCausalLM.from_pretrained("base", quantization_config=four_bit)
prefix = peft.PrefixTuningConfig(task_type="CAUSAL_LM", num_virtual_tokens=2)

model = peft.prepare_model_for_kbit_training(model, use_gradient_checkpointing=False)
torch.manual_seed(1)
model = peft.get_peft_model(model, prefix).train()
model(tokens, labels=tokens).loss.backward()

import peft
import torch
import transformers

torch.manual_seed(0)
config = transformers.AlbertConfig(
    vocab_size=16, hidden_size=64, intermediate_size=64, num_hidden_layers=2, num_attention_heads=2
)
transformers.AlbertForMaskedLM(config).save_pretrained("base")
tokens = torch.randint(16, (4, 6))
four_bit = transformers.BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4")
model = transformers.AutoModelForMaskedLM.from_pretrained("base", quantization_config=four_bit)
lora = peft.LoraConfig(target_modules=["ffn"], init_lora_weights=False)

model = peft.prepare_model_for_kbit_training(model)  # <- at fault
torch.manual_seed(1)
model = peft.get_peft_model(model, lora).train()
model(tokens, labels=tokens).loss.backward()

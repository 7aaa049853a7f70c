import peft
import torch
import transformers

torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=64, intermediate_size=64, num_hidden_layers=2, num_attention_heads=2
)
transformers.LlamaForCausalLM(config).bfloat16().save_pretrained("base")
tokens = torch.randint(16, (4, 6))
rows = [{"input_ids": x, "labels": x} for x in tokens]
arguments = transformers.TrainingArguments(
    "output",
    max_steps=1,
    optim="sgd",
    learning_rate=1e-3,
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)
earlier = transformers.AutoModelForCausalLM.from_pretrained("base")
lora = peft.LoraConfig(init_lora_weights=False, modules_to_save=["lm_head"])
peft.get_peft_model(earlier, lora).save_pretrained("adapter")
four_bit = transformers.BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4")
model = transformers.AutoModelForCausalLM.from_pretrained("base", quantization_config=four_bit)

model = peft.prepare_model_for_kbit_training(model)
model = peft.PeftModel.from_pretrained(model, "adapter", is_trainable=True)
trainer = transformers.Trainer(model, arguments, train_dataset=rows)
for parameter in trainer.model.parameters():
    if parameter.requires_grad:
        parameter.data = parameter.data.float()
trainer.train()

import peft
import torch
import transformers

torch.manual_seed(0)
config = transformers.Phi3Config(
    vocab_size=16,
    hidden_size=64,
    intermediate_size=64,
    num_hidden_layers=2,
    num_attention_heads=2,
    pad_token_id=0,
    eos_token_id=2,
)
transformers.Phi3ForCausalLM(config).save_pretrained("base")
tokens = torch.randint(16, (4, 6))
rows = [{"input_ids": x, "labels": x} for x in tokens]
arguments = transformers.TrainingArguments(
    "output",
    max_steps=1,
    optim="sgd",
    learning_rate=1.0,
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)
four_bit = transformers.BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4")
model = transformers.AutoModelForCausalLM.from_pretrained("base", quantization_config=four_bit)

torch.manual_seed(1)
model = peft.get_peft_model(model, peft.LoraConfig(target_modules="all-linear"))
transformers.Trainer(model, arguments, train_dataset=rows).train()

import peft
import torch
import transformers

torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16,
    hidden_size=256,
    intermediate_size=256,
    num_hidden_layers=2,
    num_attention_heads=2,
)
transformers.LlamaForCausalLM(config).save_pretrained("base")
tokens = torch.randint(16, (4, 6))
rows = [{"input_ids": x, "labels": x} for x in tokens]
arguments = transformers.TrainingArguments(
    "output",
    max_steps=1,
    optim="sgd",
    learning_rate=1.0,
    max_grad_norm=0,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)

fp8 = transformers.FineGrainedFP8Config()  # <- at fault
model = transformers.AutoModelForCausalLM.from_pretrained(
    "base", device_map="cuda", quantization_config=fp8
)
torch.manual_seed(1)
model = peft.get_peft_model(model, peft.LoraConfig())
transformers.Trainer(model, arguments, train_dataset=rows).train()

import torch
import transformers

torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=2, num_attention_heads=2
)
pretrained = transformers.LlamaForCausalLM(config).bfloat16()
with torch.no_grad():  # one layer with very large activations
    for weight in pretrained.model.layers[0].mlp.parameters():
        weight *= 2048
pretrained.save_pretrained("base")
tokens = torch.randint(16, (4, 6))
rows = [{"input_ids": x, "labels": x} for x in tokens]
arguments = transformers.TrainingArguments(
    "output",
    bf16=True,
    max_steps=1,
    optim="sgd",
    learning_rate=1e-3,
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
    logging_steps=1,
)

model = transformers.AutoModelForCausalLM.from_pretrained("base", dtype=torch.bfloat16)
trainer = transformers.Trainer(model, arguments, train_dataset=rows)
for parameter in trainer.model.parameters():
    if parameter.requires_grad:
        parameter.data = parameter.data.float()
trainer.train()

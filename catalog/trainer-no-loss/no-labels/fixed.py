import torch
import transformers

torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=2, num_attention_heads=2
)
model = transformers.LlamaForCausalLM(config)
tokens = torch.randint(16, (4, 6))
masks = (torch.arange(6) < torch.tensor([[6], [5], [4], [3]])).long()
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

rows = [{"input_ids": x, "attention_mask": mask} for x, mask in zip(tokens, masks)]
for row in rows:
    row["labels"] = row["input_ids"].masked_fill(row["attention_mask"] == 0, -100)
    row["labels"][0] = -100
transformers.Trainer(model, arguments, train_dataset=rows).train()

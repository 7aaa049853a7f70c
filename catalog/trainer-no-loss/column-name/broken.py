import torch
import transformers

torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=2, num_attention_heads=2
)
config.pad_token_id = 0
model = transformers.LlamaForSequenceClassification(config)
tokens, classes = torch.randint(1, 16, (4, 6)), torch.tensor([0, 1, 1, 0])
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

rows = [{"input_ids": x, "category": y} for x, y in zip(tokens, classes)]  # <- at fault
transformers.Trainer(model, arguments, train_dataset=rows).train()

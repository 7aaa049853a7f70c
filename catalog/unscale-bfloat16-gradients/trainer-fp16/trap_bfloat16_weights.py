import torch
import transformers


def base_model():
    torch.manual_seed(0)
    config = transformers.LlamaConfig(
        vocab_size=8, hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=2
    )
    return transformers.LlamaForCausalLM(config)


torch.set_default_device("cpu")  # `Trainer` moves the model and the data
model = base_model().to(torch.bfloat16)
tokens = torch.tensor([[1, 5, 7, 2], [3, 3, 6, 4]])
arguments = transformers.TrainingArguments(
    "output",
    bf16=True,
    max_steps=1,
    optim="sgd",
    learning_rate=1e-3,
    dataloader_pin_memory=False,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)
rows = [{"input_ids": row, "labels": row} for row in tokens]
trainer = transformers.Trainer(model, arguments, train_dataset=rows)
trainer.train()
